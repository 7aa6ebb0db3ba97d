/** The game being played: its clock, and its saving after every change. */
import { batch, computed, effect, signal } from "@preact/signals";
import { screen } from "../app/navigation";
import { notify } from "../app/notices";
import { Clock } from "../game/clock";
import { currentSheet, type Game, newGame, randomId } from "../game/game";
import { EMPTY_GRID } from "../game/grid";
import { t } from "../i18n";
import type { Save } from "../storage/format";
import { readNote, writeNote } from "../storage/notes";
import { Saves, savedGame } from "../storage/saves";

/** Stands in until start-up has found a game, and is never shown or saved. */
const NO_GAME = newGame({ givens: EMPTY_GRID, origin: { kind: "imported" } });

export const game = signal(NO_GAME);
export const gameId = computed(() => game.value.id);
export const sheet = computed(() => currentSheet(game.value));
/** Insane has no assistance of any kind. */
export const unaided = computed(() => game.value.challenge === "insane" && !game.value.outcome);

export const clock = new Clock();
export const paused = signal(false);
const visible = signal(!document.hidden);
export const running = computed(
  () => screen.value === "play" && visible.value && !paused.value && !game.value.outcome,
);

const saves = new Saves();
const otherTabs = new BroadcastChannel("ninefold");
let saving: Promise<void> = Promise.resolve();
let storageFailing = false;

/** Settles once every change so far has reached storage, or has failed to. */
export const whenSaved = () => saving;

export function updateGame(next: Game): void {
  const elapsed = game.peek().outcome ? next.elapsed : clock.read();
  game.value = { ...next, elapsed, playedAt: Date.now() };
  save(game.peek());
}

/** The game that was being played stays resumable, unless it was dealt and never touched. */
export function openGame(next: Game): void {
  const old = game.peek();
  if (old !== NO_GAME && old.id !== next.id) {
    if (old.log.length || old.origin.kind !== "generated" || old.outcome) updateGame(old);
    else saves.discard(old.id).catch(() => {});
  }
  show({ ...next, playedAt: Date.now() + 1 });
  paused.value = false;
  save(game.peek());
}

export function resumeGame(stored: Save): void {
  if (stored.game.id === gameId.peek()) return;
  openGame(withLatestTime(saves.adopt(stored)));
}

/** As at start-up: nothing is written, so another tab that has the same game is not disturbed. */
export const showSave = (stored: Save) => show(withLatestTime(saves.adopt(stored)));

function show(next: Game): void {
  batch(() => {
    game.value = next;
    clock.set(next.elapsed);
  });
  writeNote("playing", next.id);
  noteTime();
}

function save(changed: Game): void {
  const root = document.documentElement;
  const attempt = write(changed).finally(() => {
    if (saving === attempt) root.dataset.saved = String(!storageFailing);
  });
  saving = attempt;
  delete root.dataset.saved;
}

async function write(changed: Game): Promise<void> {
  try {
    if (await saves.write(changed)) otherTabs.postMessage(changed.id);
    else if (changed.id === gameId.peek()) keepAsCopy();
    storageFailing = false;
  } catch {
    const text = t(
      "Your browser’s storage is full or blocked, so this game is not being saved. You can play on, and keep it with a backup from “Your games”.",
    );
    if (!storageFailing) notify(text, { lasting: true });
    storageFailing = true;
  }
}

function keepAsCopy(): void {
  show({ ...game.peek(), id: randomId() });
  save(game.peek());
  notify(t("This game was also changed in another tab. Both versions are kept in “Your games”."));
}

otherTabs.onmessage = async ({ data: id }) => {
  const before = game.peek();
  const stored = id === before.id ? await savedGame(id).catch(() => null) : null;
  // After a move here in the meantime, the two versions differ and `write` keeps both.
  if (stored && game.peek() === before) showSave(stored);
};

// A page that is closing cannot wait for the database, so the time since the last move is noted.
function noteTime(): void {
  if (game.peek() !== NO_GAME) writeNote("clock", { id: gameId.peek(), elapsed: clock.read() });
}

function withLatestTime(stored: Game): Game {
  const { id, elapsed } = Object(readNote("clock"));
  const later = id === stored.id && !stored.outcome && Number.isInteger(elapsed);
  return later ? { ...stored, elapsed: Math.max(elapsed, stored.elapsed) } : stored;
}

function prepareToClose(): void {
  noteTime();
  saves.noteUnsaved();
}

effect(() => clock.run(running.value));
addEventListener("pagehide", prepareToClose);
document.addEventListener("visibilitychange", () => {
  visible.value = !document.hidden;
  if (document.hidden) prepareToClose(); // a phone may end a hidden page without another word
});
