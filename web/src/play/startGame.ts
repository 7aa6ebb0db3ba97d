/** Every way to begin a game. None of them disturbs a game already begun. */
import starters from "@generated/starters.json";
import { goTo, openDialog } from "../app/navigation";
import { notify } from "../app/notices";
import { waitFor } from "../app/waitFor";
import type {
  About,
  Classic,
  Drawn,
  PositionData,
  Practice,
  Puzzle,
  RulesData,
} from "../engine/calls";
import { engine } from "../engine/engine";
import { CHALLENGES, type Challenge } from "../game/challenge";
import { type Game, isSamePuzzle, type Named, newGame, type Setup } from "../game/game";
import type { Load } from "../game/moves";
import { rulesOf } from "../game/rules";
import { cellsOf, isSolved, sheetOf, withCandidates } from "../game/sheet";
import { elapsedOf, stateOf } from "../game/state";
import { firstAttempt, KILLER } from "../game/titles";
import { t } from "../i18n";
import { readNote } from "../storage/localNotes";
import { fromShelf, takePuzzle, takeTimed, type Variety, type Wish } from "../storage/pools";
import { allGames, gamesOfPuzzle, latestGame, recoverGames, savedGame } from "../storage/saves";
import { settings } from "../storage/settings";
import { game, outcome, session, state } from "./session";
import { noteSolverUse } from "./solverUse";

const FIRST_BAND = "Beginner";
/** Some browsers have been known never to open the database. */
const STORAGE_PATIENCE_MS = 8000;

/** Says whether there was a game to resume. */
export async function resumeOrBegin(): Promise<boolean> {
  const find = async () => {
    await recoverGames().catch(() => {});
    const own = await savedGame(String(readNote("playing")));
    return own && !stateOf(own).deleted ? own : latestGame();
  };
  const givingUp = new Promise<null>((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS, null));
  const stored = await Promise.race([find().catch(() => null), givingUp]);
  if (stored) session.show(stored);
  else {
    const puzzle = fromShelf(FIRST_BAND) ?? starters[FIRST_BAND][0];
    session.open(newGame({ ...setupOf(puzzle), origin: { kind: "generated" } }));
  }
  noteSolverUse(game.value);
  return !!stored;
}

export function openGame(next: Game): void {
  session.open(next);
  noteSolverUse(next);
  goTo("play");
}

export function begin(setup: Setup): void {
  openGame(newGame({ ratingHidden: settings.value.hideRating, ...setup }));
}

const loading = (position: PositionData): Load => ({
  type: "load",
  cells: cellsOf(position),
  auto: false,
  complete: position.candidates !== null,
});

/** The first move of a game that begins at `position`, if that is more than the givens. */
export const startFor = (position: PositionData) =>
  position.grid !== position.givens || position.candidates ? loading(position) : undefined;

export const setupOf = ({ rules, givens, solution, rating, start }: Puzzle) => ({
  rules,
  givens,
  rating,
  solutions: [solution],
  start: start ? loading(withCandidates(rulesOf(rules), start)) : undefined,
});

async function deal(wish: Wish, setup: Omit<Setup, "givens">): Promise<void> {
  const puzzle = await waitFor(t("Making a puzzle…"), (signal) => takePuzzle(wish, signal));
  if (puzzle) begin({ ...setupOf(puzzle), ...setup });
}

export const playBand = (band: string, variety?: Variety) =>
  deal({ band, ...variety }, { origin: { kind: "generated" } });

export function playSurprise(bands: string[], variety?: Variety): Promise<void> {
  const band = bands[Math.floor(Math.random() * bands.length)];
  return deal({ band, ...variety }, { origin: { kind: "generated" }, ratingHidden: true });
}

export async function playTimed(minutes: number[]): Promise<void> {
  const puzzle = await waitFor(t("Making a puzzle…"), (signal) => takeTimed(minutes, signal));
  if (puzzle) begin({ ...setupOf(puzzle), origin: { kind: "generated" } });
}

export const playChallenge = (challenge: Challenge) =>
  deal({ band: CHALLENGES[challenge].band }, { origin: { kind: "generated" }, challenge });

export const playRule = (lesson: string) => deal({ lesson }, { origin: { kind: "generated" } });

export const playPractice = ({ technique, name }: Pick<Practice, "technique" | "name">) =>
  deal({ technique }, { origin: { kind: "practice", technique, name } });

/** The game on the board, with its time up to now, and then the others of `stored`. */
async function withCurrent(stored: Promise<Game[]>): Promise<Game[]> {
  const others = await stored.catch(() => []);
  session.reportTime();
  return [game.value, ...others.filter(({ id }) => id !== game.value.id)];
}

/** Goes back to the latest unfinished game of a puzzle that `matches`. */
async function resumedPuzzle(puzzle: Named, matches = (_game: Game) => true) {
  const latestFirst = (a: Game, b: Game) => stateOf(b).playedAt - stateOf(a).playedAt;
  const games = gamesOfPuzzle(puzzle).then((found) => found.sort(latestFirst));
  const found = (await withCurrent(games)).find((other) => {
    const { outcome, deleted } = stateOf(other);
    return isSamePuzzle(other.puzzle, puzzle) && !outcome && !deleted && matches(other);
  });
  if (found) openGame(found);
  return !!found;
}

export const isDaily = ({ origin }: Game, date: string, band: string | null) =>
  origin.kind === "daily" && origin.date === date && origin.band === band;

/** Goes back to the first attempt, even a deleted one. A shared daily that has ended shows its result. */
export async function playDaily(date: string, band: string | null): Promise<void> {
  const games = await withCurrent(allGames());
  const first = firstAttempt(games.filter((other) => isDaily(other, date, band)));
  if (first) {
    openGame(first);
    if (outcome.value && !band) openDialog({ name: "finished" });
    return;
  }
  const request = band === KILLER ? { date, band: null, rules: "killer" } : { date, band };
  const puzzle = await waitFor(t("Making a puzzle…"), (signal) =>
    engine.call("daily", request, { signal }),
  );
  if (puzzle) begin({ ...setupOf(puzzle), origin: { kind: "daily", date, band } });
}

export async function playClassic({ name, givens }: Classic): Promise<void> {
  if (!(await resumedPuzzle({ givens }))) begin({ givens, origin: { kind: "classic", name } });
}

const refuseFullGrid = () => notify(t("The grid is full, so there is nothing left to play."));

export interface Import {
  rules?: RulesData | null;
  about?: About;
  solutions?: string[];
  start?: Load;
  challenge?: Challenge;
  /** It is to be played from its start, whatever has been done with the puzzle before. */
  afresh?: boolean;
  /** Its clock is to start at nothing, too. */
  timed?: boolean;
}

/** Play starts at once; `assessGames` counts the solutions and rates it behind the game. */
export async function playImported(givens: string, how: Import = {}): Promise<void> {
  const { rules, about, solutions, start, challenge, timed, afresh = !!start } = how;
  if (!givens.includes(".")) return refuseFullGrid();
  const isAsGood = (other: Game) =>
    (!challenge || other.challenge === challenge) &&
    (!timed || elapsedOf(other) < 1000) &&
    (!afresh ||
      (!stateOf(other).touched &&
        JSON.stringify(other.puzzle.start) === JSON.stringify(start ?? null)));
  if (await resumedPuzzle({ givens, rules }, isAsGood)) {
    if (about && !game.value.puzzle.about) session.assess({ about });
    if (!afresh) notify(t("You have this puzzle already, so here it is as you left it."));
    return;
  }
  const wasPlaying = state.value.touched && !outcome.value;
  begin({ rules, about, givens, solutions, start, challenge, origin: { kind: "imported" } });
  if (wasPlaying) notify(t("Your last game is kept in “Your games”."));
}

/** Null for a classic position, and undefined if the engine failed or was not waited for. */
export const rulesFor = async (position: PositionData) =>
  position.rules
    ? waitFor(t("Reading…"), (signal) => engine.call("rules", { position }, { signal }))
    : null;

export async function playPosition(position: PositionData, about?: About): Promise<void> {
  const rules = await rulesFor(position);
  if (rules === undefined) return;
  if (isSolved(sheetOf(position.grid, rulesOf(rules)))) return refuseFullGrid();
  await playImported(position.givens, { rules, about, start: startFor(position) });
}

export const playDrawn = (
  { position, rules, solution }: Drawn,
  about?: About,
  challenge?: Challenge,
) =>
  playImported(position.givens, {
    ...{ rules, about, challenge, start: challenge ? undefined : startFor(position) },
    solutions: solution ? [solution] : undefined,
  });

/** A finished game keeps its result, so starting it again makes another. */
export function restart(): void {
  const { puzzle, ...rest } = game.value;
  if (outcome.value) session.open({ ...newGame({ ...puzzle, ...rest }), puzzle });
  else session.record({ type: "restart" });
  goTo("play");
}
