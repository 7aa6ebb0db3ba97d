import "../coach.css";
import type { StepData } from "../../engine/calls";
import { t } from "../../i18n";
import { goToStep, place } from "../../solver/analysis";
import { useAnswer } from "../../ui/useAnswer";
import { Timeline } from "../Timeline";
import { usualOrder } from "./order";

/** How hard each step of a solve is: its height is the score, and its colour the level. */
export function Plot({ steps }: { steps: StepData[] }) {
  const { answer: techniques = [] } = useAnswer(usualOrder);
  const used = steps.map((step) => techniques.find((one) => one.technique === step.technique));
  const highest = Math.max(100, ...used.map((one) => one?.score ?? 0));
  const bars = used.map((one) => ({
    height: Math.sqrt((one?.score ?? 0) / highest),
    kind: one?.level.toLowerCase() ?? "",
  }));
  return (
    <Timeline
      label={t("Difficulty along the solve")}
      bars={bars}
      at={place.value}
      spoken={steps.at(place.value)?.name ?? t("The end")}
      onPick={goToStep}
    />
  );
}
