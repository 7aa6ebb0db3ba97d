/** Every way to begin a game. None of them disturbs a game already begun. */
import shelf from "@generated/shelf.json";
import { goTo } from "../app/navigation";
import { notify } from "../app/notices";
import { waitFor } from "../app/waiting";
import type { Classic, PositionData, Practice, Puzzle } from "../engine/calls";
import { engine } from "../engine/engine";
import { CHALLENGES, type Challenge } from "../game/challenge";
import { type Game, newGame, restarted, type Setup } from "../game/game";
import type { Move } from "../game/moves";
import { cellsOf, withCandidates } from "../game/sheet";
import { BANDS } from "../game/titles";
import { t } from "../i18n";
import { readNote } from "../storage/notes";
import { fromShelf, takePuzzle, type Wish } from "../storage/pools";
import { latestGame, rescueUnsaved, savedGame, savedGames } from "../storage/saves";
import { settings } from "../storage/settings";
import { game, openGame, resumeGame, showSave } from "./session";

const FIRST_BAND = "Easy";
/** Some browsers have been known never to open the database. */
const STORAGE_PATIENCE_MS = 8000;

export async function resumeOrBegin(): Promise<void> {
  const find = async () => {
    await rescueUnsaved().catch(() => {});
    return (await savedGame(String(readNote("playing")))) ?? (await latestGame());
  };
  const givingUp = new Promise<null>((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS, null));
  const stored = await Promise.race([find().catch(() => null), givingUp]);
  if (stored) return showSave(stored);
  const puzzle = fromShelf(FIRST_BAND) ?? shelf.starters[FIRST_BAND][0];
  openGame(newGame({ ...setupOf(puzzle), origin: { kind: "generated" } }));
}

export function begin(setup: Setup): void {
  openGame(newGame({ ratingHidden: settings.value.hideRating, ...setup }));
  goTo("play");
}

const loading = (position: PositionData): Move => ({
  type: "load",
  cells: cellsOf(position),
  auto: false,
  complete: position.candidates !== null,
});

/** The first move of a game that begins at `position`, if that is more than the givens. */
export const startFor = (position: PositionData) =>
  position.grid !== position.givens || position.candidates ? loading(position) : undefined;

const setupOf = ({ givens, solution, rating, start }: Puzzle) => ({
  givens,
  rating,
  solutions: [solution],
  start: start ? loading(withCandidates(start)) : undefined,
});

async function deal(wish: Wish, setup: Omit<Setup, "givens">): Promise<void> {
  const puzzle = await waitFor(t("Making a puzzle…"), (signal) => takePuzzle(wish, signal));
  if (puzzle) begin({ ...setupOf(puzzle), ...setup });
}

export const playBand = (band: string) => deal({ band }, { origin: { kind: "generated" } });

export function playSurprise(): Promise<void> {
  const bands = Object.keys(BANDS);
  const band = bands[Math.floor(Math.random() * bands.length)];
  return deal({ band }, { origin: { kind: "generated" }, ratingHidden: true });
}

export const playChallenge = (challenge: Challenge) =>
  deal({ band: CHALLENGES[challenge].band }, { origin: { kind: "generated" }, challenge });

export const playPractice = ({ technique, name }: Practice) =>
  deal({ technique }, { origin: { kind: "practice", technique, name } });

/** Goes back to the game that `matches`, if there is one. */
async function resumed(matches: (game: Game) => boolean): Promise<boolean> {
  const stored = (await savedGames().catch(() => [])).find((save) => matches(save.game));
  if (!stored && !matches(game.value)) return false;
  if (stored) resumeGame(stored);
  goTo("play");
  return true;
}

const unfinished = (givens: string) => (other: Game) => other.givens === givens && !other.outcome;

export const isDaily = ({ origin }: Game, date: string, band: string | null) =>
  origin.kind === "daily" && origin.date === date && origin.band === band;

export async function playDaily(date: string, band: string | null): Promise<void> {
  if (await resumed((other) => isDaily(other, date, band))) return;
  const puzzle = await waitFor(t("Making a puzzle…"), (signal) =>
    engine.call("daily", { date, band }, { signal }),
  );
  if (puzzle) begin({ ...setupOf(puzzle), origin: { kind: "daily", date, band } });
}

export async function playClassic({ name, givens }: Classic): Promise<void> {
  if (!(await resumed(unfinished(givens)))) begin({ givens, origin: { kind: "classic", name } });
}

/** Play starts at once; `assessGames` counts the solutions and rates it behind the game. */
export async function playImported(givens: string, start?: Move): Promise<void> {
  if (!start && (await resumed(unfinished(givens)))) {
    return notify(t("You have this puzzle already, so here it is as you left it."));
  }
  const wasPlaying = game.value.log.length > 0 && !game.value.outcome;
  begin({ givens, start, origin: { kind: "imported" } });
  if (wasPlaying) notify(t("Your last game is kept in “Your games”."));
}

export const playPosition = (position: PositionData) =>
  playImported(position.givens, startFor(position));

export function restart(): void {
  openGame(restarted(game.value));
  goTo("play");
}
