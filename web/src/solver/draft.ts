/** The puzzle being typed or pasted. Its text is the truth, and the board shows what is read. */
import { batch, signal } from "@preact/signals";
import { isCancelled, sentenceOf } from "../app/notices";
import type { PositionData, Read } from "../engine/calls";
import { engine } from "../engine/engine";
import { EMPTY_GRID, lineOf, valuesOf } from "../game/grid";
import { startOf } from "../game/sheet";
import { readNote, writeNote } from "../storage/notes";
import { closeAnalysis } from "./analysis";

export const text = signal("");
export const shown = signal<PositionData>(startOf(EMPTY_GRID));
/** Why the draft cannot be solved or played. */
export const problem = signal("");

let reading = new AbortController();

function setDraft(next: string, position: PositionData | null): void {
  reading.abort();
  reading = new AbortController();
  batch(() => {
    text.value = next;
    shown.value = position ?? startOf(EMPTY_GRID);
    problem.value = "";
    closeAnalysis();
  });
  writeNote("draft", next.slice(0, 20_000));
}

/** A plain line is shown as it is typed; any other text once the engine has read it. */
export function typeDraft(next: string): void {
  const isPlain = /^[.\d]{0,81}$/.test(next.trim());
  setDraft(next, isPlain ? startOf(lineOf(valuesOf(next.trim().padEnd(81)))) : null);
  if (isPlain) return;
  const preview = ({ entries }: Read) => {
    shown.value = entries[0].position ?? shown.value;
  };
  // Half-typed text is not worth a complaint; that comes when the text is used.
  engine.call("read", { text: next }, { signal: reading.signal }).then(preview, () => {});
}

export function writeCell(cell: number, digit: number): void {
  typeDraft(lineOf(valuesOf(shown.value.grid).with(cell, digit)));
}

/** `source` is the text that it was read from, which is then kept as it was written. */
export async function loadDraft(position: PositionData, source?: string): Promise<void> {
  if (source) return setDraft(source, position);
  setDraft(position.grid, position);
  if (position.grid === position.givens && !position.candidates) return;
  // Only this format keeps givens, entries and candidates apart.
  const { signal } = reading;
  const written = await engine
    .call("write", { position, format: "library" }, { signal })
    .catch(report);
  if (written) setDraft(written.text, position);
}

export function report(error: unknown): undefined {
  if (!isCancelled(error)) problem.value = sentenceOf(error);
}

const remembered = readNote("draft");
if (typeof remembered === "string" && remembered) typeDraft(remembered);
