/** The screen on which a puzzle is typed in or set, to be solved or played. */
import starters from "@generated/starters.json";
import { signal, useSignal } from "@preact/signals";
import { Frame } from "../app/Frame";
import { goTo, openDialog, screen } from "../app/navigation";
import { complain } from "../app/notices";
import { isBlank } from "../editor/draft";
import { EditorBoard } from "../editor/EditorBoard";
import { EditorPad } from "../editor/EditorPad";
import { DIGITS } from "../editor/editing";
import { FindingsPanel } from "../editor/FindingsPanel";
import { useFindings } from "../editor/findings";
import { focusPalette, guidance, Palette } from "../editor/Palette";
import { Setup } from "../editor/Setup";
import { useToolbox } from "../editor/sketch";
import { useVerdict } from "../editor/verdict";
import { CHALLENGE_LEVELS, CHALLENGES, type Challenge } from "../game/challenge";
import { valuesOf } from "../game/grid";
import { positionOf, startOf } from "../game/sheet";
import { puzzleOf } from "../game/sukaku";
import { ngettext, t } from "../i18n";
import { noteHelp } from "../play/hints";
import { focusBoard, isForBoard } from "../play/keyboard";
import { intentOf } from "../play/keys";
import { game, outcome, sheet, unaided } from "../play/session";
import { Zoom } from "../play/variants/Zoom";
import { Button } from "../ui/Button";
import { Prose } from "../ui/Prose";
import { useWindowEvent } from "../ui/useWindowEvent";
import { Waiting } from "../ui/Waiting";
import {
  clearDraft,
  editing,
  isDecorated,
  loading,
  loadPosition,
  problem,
  resize,
  text,
  typeDraft,
} from "./currentDraft";
import { Drafts } from "./Drafts";
import { busy, playDraft, shareDraft, solveDraft } from "./draftActions";

/** Whether the tools are out. A newspaper's puzzle needs none. */
const hasTools = signal(false);

/** The analysis gives the solution away, so it waits to be asked for. */
const isAnalysing = signal(false);

function showTools(on: boolean): void {
  hasTools.value = on;
  if (!on) editing.value.choose(DIGITS);
}

function toggleAnalysis(): void {
  isAnalysing.value = !isAnalysing.value;
  // On a phone the text box gives up its room.
  if (document.activeElement instanceof HTMLTextAreaElement) focusBoard();
}

const OwnSetup = () => (
  <Setup editing={editing.value} onResize={(size) => resize(size).catch(complain)} />
);

export function Entry() {
  const challenge = useSignal<Challenge | null>(null);
  const toSolve = screen.value === "solver";
  const submit = () => (toSolve ? solveDraft() : playDraft(challenge.value));
  const { draft, toolId } = editing.value;
  const verdict = useVerdict(draft, hasTools.value || isAnalysing.value);
  const hasFindings = isAnalysing.value && !!verdict.finding && verdict.finding !== "unfinished";
  const findings = useFindings(draft, hasFindings);
  const summary =
    verdict.finding === "several" ? (findings.found?.count ?? verdict.summary) : verdict.summary;
  const noTools = useToolbox(editing.value, hasTools.value);

  useWindowEvent("keydown", (event) => {
    if (!isForBoard(event) || loading.value) return;
    const intent = intentOf(event);
    const isOnButton = (event.target as Element).closest("button, a");
    if (event.key === "Enter" && toolId.value === DIGITS && !isOnButton) void submit();
    else if (intent?.type === "command" && intent.command === "tools") {
      showTools(true);
      void focusPalette(editing.value);
    } else return;
    event.preventDefault();
  });

  /** In the text box, Enter starts a grid's next row, but ends a whole puzzle on one line. */
  function onTextKey(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.ctrlKey || /^.{60,}$/.test(text.value))) return;
    event.preventDefault();
    void submit();
  }
  const givens = valuesOf(draft.givens).filter(Boolean).length;
  const facts = [!draft.rules && ngettext("{count} clue", "{count} clues", givens), summary];
  const advice = guidance(editing.value);
  return (
    <Frame
      title={toSolve ? t("Solver") : draft.about.title.trim() || t("Your own puzzle")}
      subtitle={loading.value ? t("Reading…") : facts.filter(Boolean).join(" · ")}
      status={editing.value.size.value > 9 && <Zoom zoomed={editing.value.zoomed} />}
      board={
        <EditorBoard
          editing={editing.value}
          faulty={verdict.cells}
          found={findings.found}
          loading={loading.value}
        />
      }
    >
      <div
        class={`editor scrolls ${hasTools.value ? "with-tools" : ""} ${isAnalysing.value ? "with-findings" : ""}`}
      >
        <Toolbar />
        {hasTools.value && <Palette editing={editing.value} problem={noTools} />}
        <EditorPad editing={editing.value} inert={loading.value} />
        <div class="remarks">
          <p class="problem" role="alert">
            <Prose text={problem.value} />
          </p>
          <p class={verdict.isFault ? "problem" : ""} aria-live="polite">
            <span class="spoken">{summary}</span>
            {!problem.value && (verdict.isFault || !findings.found) && (
              <Prose text={verdict.words} />
            )}
          </p>
          {isDecorated.value && (
            <p>
              {t("Its decorations are not shown here, and are left out if you change the puzzle.")}
            </p>
          )}
          <p class={advice ? "aside" : "aside lead"}>
            {advice ||
              (editing.value.size.value > 9
                ? t("Type the clues on the board, with Space for an empty cell.")
                : t(
                    "Type the clues on the board, with 0 or Space for an empty cell. Or paste a line, a grid or a link.",
                  ))}
          </p>
        </div>
        {isAnalysing.value && (
          <section class="findings" aria-label={t("Analysis")} tabIndex={0}>
            {hasFindings && <FindingsPanel editing={editing.value} {...findings} />}
            {!verdict.summary && (
              <p class="aside">
                {t(
                  "As you set, this shows each cell’s true candidates, the clues that can go, and the givens that would make the solution unique.",
                )}
              </p>
            )}
          </section>
        )}
        <textarea
          class={text.value.trim().includes("\n") ? "block" : ""}
          aria-label={t("Puzzle as text")}
          placeholder={t("Paste a puzzle here")}
          spellcheck={false}
          autocapitalize="off"
          value={text.value}
          onInput={(event) => typeDraft(event.currentTarget.value)}
          onKeyDown={onTextKey}
        />
      </div>
      {busy.value ? (
        <Waiting label={t("Working…")} />
      ) : (
        <div class="buttons submit">
          {text.value || !isBlank(draft) ? (
            <Button label={t("Clear")} onClick={clearDraft} />
          ) : (
            toSolve && <Sources />
          )}
          {!toSolve && (
            <select
              aria-label={t("Way to play")}
              onChange={(event) =>
                (challenge.value = CHALLENGE_LEVELS[event.currentTarget.selectedIndex - 1] ?? null)
              }
            >
              <option>{t("No challenge")}</option>
              {CHALLENGE_LEVELS.map((level) => (
                <option key={level} selected={level === challenge.value}>
                  {t("{level} challenge", { level: t(CHALLENGES[level].name) })}
                </option>
              ))}
            </select>
          )}
          <Button look="primary" label={toSolve ? t("Solve") : t("Play")} onClick={submit} />
        </div>
      )}
    </Frame>
  );
}

function Toolbar() {
  const { history } = editing.value;
  function solve() {
    goTo("solver");
    void solveDraft();
  }
  return (
    <div class="toolbar">
      <Button
        look="bare"
        icon="undo"
        label={t("Undo the last change")}
        disabled={!history.canUndo.value}
        onClick={() => editing.value.travel(-1)}
      />
      <Button
        look="bare"
        icon="redo"
        label={t("Redo")}
        disabled={!history.canRedo.value}
        onClick={() => editing.value.travel(1)}
      />
      <Button
        look="key"
        icon="pen"
        label={t("Draw")}
        shortcut="T"
        pressed={hasTools.value}
        onClick={() => showTools(!hasTools.value)}
      />
      <Button
        look="key"
        icon="tools"
        label={t("Rules")}
        onClick={() => openDialog({ name: "own", View: OwnSetup })}
      />
      <Button
        look="key"
        icon="eye"
        label={t("Analyse")}
        pressed={isAnalysing.value}
        onClick={toggleAnalysis}
      />
      <Button
        look="key"
        icon="folder"
        label={t("Drafts")}
        onClick={() => openDialog({ name: "own", View: Drafts })}
      />
      <Button look="key" icon="share" label={t("Share")} onClick={shareDraft} />
      {screen.value === "enter" && (
        <Button look="key" icon="solver" label={t("Solve")} onClick={solve} />
      )}
    </div>
  );
}

/** Puzzles to try the solver on, for someone who has none to paste. */
function Sources() {
  const [example] = [...starters.Hard, ...starters.Medium];
  function takeGame() {
    noteHelp();
    const position = outcome.value ? puzzleOf(game.value) : positionOf(sheet.value);
    loadPosition(position, game.value.puzzle.about);
  }
  return (
    <>
      <Button label={t("Example")} onClick={() => loadPosition(startOf(example.givens))} />
      {!unaided.value && !game.value.puzzle.rules?.unread && (
        <Button
          label={t("My game")}
          note={outcome.value ? undefined : t("counts as help")}
          onClick={takeGame}
        />
      )}
    </>
  );
}
