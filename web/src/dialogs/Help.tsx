import { signal } from "@preact/signals";
import { MODES } from "../game/entry";
import { N_, t } from "../i18n";
import { CONTROL_KEY, letterAt } from "../play/keyboard";
import { MODE_KEYS } from "../play/keys";
import { Tabs } from "../ui/Tabs";
import { Modal } from "./Modal";

const AIDS = {
  [N_("Marks")]: N_(
    "Corner marks keep a fixed place for each digit; centre marks gather in the middle. A long press on a digit key makes the other kind of entry, once.",
  ),
  [N_("Selecting")]: N_(
    "Drag across cells, or turn on Multi. A double click or a long press selects every cell like that one.",
  ),
  [N_("Auto")]: N_(
    "Shows every candidate that the placed digits allow. Marking one strikes it out.",
  ),
  [N_("Check")]: N_("Finds wrong digits, and takes you back to the last correct position."),
  [N_("Hint")]: N_(
    "Says where to look, then names the technique, then draws and explains it, then applies it.",
  ),
  [N_("Tools")]: N_(
    "Fill in all candidates, draw on the board, colour candidates, set checkpoints, and ring the cells that have two candidates.",
  ),
  [N_("Challenge")]: N_(
    "Easy, Medium, Hard, Expert and Insane end on the 5th, 4th, 3rd, 2nd and 1st wrong digit. The count is never shown.",
  ),
  [N_("Solver")]: N_(
    "Solves any puzzle step by step, and explains each. Cells are named by row and column: r4c7 is row 4, column 7.",
  ),
};

const TABS = [N_("How to play"), N_("The keys")];
const chosen = signal(TABS[0]);

/** A line breaks between two shortcuts, and not within one. */
const keptWhole = ([keys, use]: string[]) => [
  keys
    .split(", ")
    .map((one) => (one.length < 10 ? one.replaceAll(" ", "\u00a0") : one))
    .join(", "),
  use,
];

export function Help() {
  const [control, shift] = [t(CONTROL_KEY), t("Shift")];
  const letters = (codes: string[]) => codes.map(letterAt).join(" ");
  const keys = [
    ["1–9", t("Enter a digit")],
    ["1 0 … 1 6", t("On a large board, type both figures of a number")],
    ["0, 0 1 … 0 6", t("There, the marks 10 to 16")],
    [`${shift} 1–9`, t("Corner mark (also with Alt)")],
    [`${control} 1–9`, t("Centre mark")],
    [`${control} ${shift} 1–9`, t("Colour (also with Alt for Shift)")],
    [letters(MODES.map((mode) => MODE_KEYS[mode])), t("Digit, corner, centre or colour mode")],
    [t("Space"), t("Next mode; with Shift, the one before")],
    [
      t("Arrows, {letters}", { letters: letters(["KeyW", "KeyA", "KeyS", "KeyD"]) }),
      t("Move; with Shift, extend the selection"),
    ],
    [`${control} A, ${control} I, Esc`, t("Select all, the rest, or none")],
    [t("Backspace"), t("Erase in the current mode")],
    [`${control} Z, ${control} Y`, t("Undo, redo")],
    [`${control} C, ${control} V`, t("Copy the grid, paste a puzzle")],
    ["H", t("Hint, and its next stage")],
    ["U, J, T", t("Auto, Check, Tools")],
    ["B", t("Ring cells with two candidates")],
    ["R, +", t("A variant’s rules, zoom on a large board")],
    [`K, ${shift} K`, t("Set a checkpoint, go back to it")],
    ["P", t("Pause, or go back to the game")],
    ["L, G", t("Solver, Guide")],
    ["M, N, ?", t("Menu, New game, Help")],
    [t("Left, right"), t("In the Solver, the steps; with Shift, skip the singles")],
  ];
  return (
    <Modal title={t("Help")} size="wide">
      <Tabs names={TABS} chosen={chosen} />
      <article class="manual" tabIndex={0}>
        {chosen.value === TABS[0] ? <Playing /> : <Terms pairs={keys.map(keptWhole)} />}
      </article>
    </Modal>
  );
}

const Playing = () => (
  <>
    <p>
      {t(
        "Fill the grid so that every row, every column and every 3×3 box holds each digit from 1 to 9 once. A proper puzzle has one solution, which logic alone can find.",
      )}
    </p>
    <Terms pairs={Object.entries(AIDS).map((pair) => pair.map((text) => t(text)))} />
    <p class="aside">
      {t(
        "Auto, Check, Hint and filling in candidates count as help. Everything is saved as you go, and works offline after your first visit.",
      )}
    </p>
  </>
);

const Terms = ({ pairs }: { pairs: string[][] }) => (
  <dl>
    {pairs.map(([term, meaning]) => (
      <div key={term}>
        <dt>{term}</dt>
        <dd>{meaning}</dd>
      </div>
    ))}
  </dl>
);
