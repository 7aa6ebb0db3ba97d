/** Why not? The simplest proof against a wrong digit, or against any candidate that is tapped. */
import { engine } from "../../engine/engine";
import { cellName, has } from "../../game/grid";
import { candidatesOn, positionOf, withCandidates } from "../../game/sheet";
import { viewsOf } from "../../game/views";
import { t } from "../../i18n";
import { play } from "../../play/actions";
import type { Advice } from "../../play/advice";
import { consult } from "../../play/hints";
import { sheet } from "../../play/session";
import { settings } from "../../storage/settings";
import { Button } from "../../ui/Button";
import { tapping, useTyping } from "../picking";
import { noteHint } from "../record/following";
import { Walk, WalkThrough } from "../Walk";

const EVEN_WITH_MISTAKES = true;

export const askWhyNot = () => consult(t("Why not?"), async () => prompt(), EVEN_WITH_MISTAKES);

function prompt(): Advice {
  const text = t("Choose a candidate, or a digit of yours, to see why it cannot go there.");
  const cells = viewsOf(withCandidates(positionOf(sheet.value)));
  function Body() {
    useTyping(whyNot);
    return <p>{text}</p>;
  }
  return {
    title: t("Why not?"),
    text,
    overlay: () => ({ cells, gestures: tapping(whyNot) }),
    Body,
  };
}

export function whyNot(cell: number, digit: number): void {
  if (!digit) return;
  const title = t("Why not {digit} in {cell}?", { digit, cell: cellName(cell) });
  const answer = async (solution: string, signal: AbortSignal): Promise<Advice> => {
    const { uniqueness } = settings.value;
    const request = {
      position: positionOf(sheet.value),
      candidate: [cell, digit],
      uniqueness,
      solution,
    };
    const { scenes, technique, right } = await engine.call("whyNot", request, { signal });
    const walk = new Walk(scenes);
    const [here, open] = [
      sheet.value.cells[cell].digit,
      has(candidatesOn(sheet.value)[cell], digit),
    ];
    const told = {
      technique: technique ?? "reveal",
      placements: right ? [[cell, digit]] : [],
      eliminations: right ? [] : [[cell, digit]],
    };
    if (open) noteHint(told);
    const remove = () =>
      play(
        open ? { type: "hint", ...told } : { type: "digit", cells: [cell], digit: 0, tidy: false },
      );
    function Body() {
      useTyping(whyNot);
      return (
        <WalkThrough walk={walk}>
          {!right && (open || here === digit) && (
            <Button look="primary" label={t("Remove it")} onClick={remove} />
          )}
        </WalkThrough>
      );
    }
    const overlay = () => ({ ...walk.overlay, gestures: tapping(whyNot) });
    return { title, text: walk.text, overlay, Body };
  };
  void consult(title, answer, EVEN_WITH_MISTAKES);
}
