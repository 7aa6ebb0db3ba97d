import { goTo } from "../app/navigation";
import { closing } from "../dialogs/Modal";
import { positionOf } from "../game/sheet";
import { t } from "../i18n";
import { noteHelp } from "../play/hints";
import { sheet } from "../play/session";
import { startAnalysis } from "../solver/analysis";
import { Rows } from "../ui/Button";
import { askWhyNot } from "./hints/whyNot";
import { buildChain } from "./workbenches/chains";
import { trackSets } from "./workbenches/sets";

function solveFromHere(): void {
  noteHelp();
  startAnalysis(positionOf(sheet.value));
  goTo("solver");
}

/** The coach's rows of the Tools menu. */
export const CoachTools = () => (
  <Rows
    rows={[
      { icon: "help", label: t("Why not?"), onClick: closing(askWhyNot) },
      { icon: "arrow", label: t("Chain builder"), onClick: closing(buildChain) },
      { icon: "multi", label: t("Set tracker"), onClick: closing(trackSets) },
      { icon: "solver", label: t("Solve from here"), onClick: solveFromHere },
    ]}
  />
);
