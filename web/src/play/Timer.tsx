import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { openDialog } from "../app/navigation";
import { formatTime } from "../game/clock";
import { t } from "../i18n";
import { settings } from "../storage/settings";
import { Button } from "../ui/Button";
import { togglePause } from "./actions";
import { clock, game, paused, running } from "./session";

export function Timer() {
  const ticks = useSignal(0);
  useEffect(() => {
    const timer = running.value ? setInterval(() => ticks.value++, 250) : undefined;
    return () => clearInterval(timer);
  }, [running.value]);
  void ticks.value;
  const { outcome, elapsed } = game.value;
  return (
    <div class="timer">
      {settings.value.showTimer && (
        <span role="timer">{formatTime(outcome ? elapsed : clock.read())}</span>
      )}
      {outcome ? (
        <Button
          look="bare"
          icon={outcome === "won" ? "check" : "flag"}
          label={t("Result")}
          onClick={() => openDialog({ name: "finished" })}
        />
      ) : (
        <Button
          look="bare"
          icon={paused.value ? "play" : "pause"}
          label={t("Pause")}
          pressed={paused.value}
          onClick={togglePause}
        />
      )}
    </div>
  );
}
