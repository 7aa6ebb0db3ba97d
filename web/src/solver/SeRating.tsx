/** Sudoku Explainer's rating, worked out when it is asked for: the hardest puzzles take a while. */
import type { PositionData, SeRated } from "../engine/calls";
import { engine } from "../engine/engine";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Waiting } from "../ui/Waiting";
import { useSlices } from "./slices";

const NOTHING_YET: SeRated = { status: "working", er: 0, ep: 0, ed: 0, steps: 0 };

/** Of a classic puzzle as it was set. Give it a `key`, so that each puzzle starts afresh. */
export function SeRating({ position }: { position: PositionData }) {
  const [rated, setRated] = useSlices((options) => engine.call("se_rating", { position }, options));
  if (!rated) {
    const label = t("Sudoku Explainer rating");
    return (
      <div class="se-rating">
        <Button label={label} onClick={() => setRated(NOTHING_YET)} />
      </div>
    );
  }
  if (rated.status === "working") {
    const soFar = t("Sudoku Explainer: {er} so far…", { er: rated.er.toFixed(1) });
    return (
      <div class="se-rating">
        <Waiting label={rated.er ? soFar : `${t("Sudoku Explainer")}…`} />
        <Button label={t("Cancel")} onClick={() => setRated(null)} />
      </div>
    );
  }
  const [er, ep, ed] = [rated.er, rated.ep, rated.ed].map((figure) => figure.toFixed(1));
  return (
    <p class="se-rating" role="status">
      {rated.status === "fault" ? (
        t("Only a puzzle with one solution has a Sudoku Explainer rating.")
      ) : (
        <>
          <span>
            {t("Sudoku Explainer")} <b>{er}</b>
          </span>
          <small>
            {t("EP {ep} up to the first placement · ED {ed} for the first step", { ep, ed })}
          </small>
        </>
      )}
    </p>
  );
}
