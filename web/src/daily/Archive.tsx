/** Past dailies. Their puzzles follow from their dates, so this needs no server. */
import { openDialog } from "../app/navigation";
import { useSavedGames } from "../dialogs/Games";
import { closing, Modal } from "../dialogs/Modal";
import { dailyState, today } from "../game/titles";
import { formatDate, t } from "../i18n";
import { game } from "../play/session";
import { isDaily, playDaily } from "../play/starting";
import { Tile } from "../ui/Tile";
import { usePaging } from "../ui/usePaging";
import { dateOf, numberOf } from "./days";

/** A finished one opens at its result, which has everybody's times. */
async function open(date: string): Promise<void> {
  await playDaily(date, null);
  if (isDaily(game.value, date, null) && game.value.outcome) openDialog({ name: "finished" });
}

export function Archive() {
  const saves = useSavedGames().value ?? [];
  const latest = numberOf(today());
  const { shown, more } = usePaging(Array.from({ length: latest }, (_, back) => latest - back));
  return (
    <Modal title={t("Past dailies")} size="wide" onBack={() => openDialog({ name: "new" })}>
      <div class="tiles">
        {shown.map((day) => {
          const date = dateOf(day);
          const { detail, done } = dailyState(
            saves.find((save) => isDaily(save.game, date, null))?.game,
          );
          return (
            <Tile
              key={day}
              name={formatDate(new Date(`${date}T12:00`), { dateStyle: "medium" })}
              detail={`#${day} · ${detail}`}
              done={done}
              onClick={closing(() => open(date))}
            />
          );
        })}
      </div>
      {more}
    </Modal>
  );
}
