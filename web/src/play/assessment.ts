/** Counts an imported puzzle's solutions and rates it, behind the game. */
import { effect, untracked } from "@preact/signals";
import { engine } from "../engine/engine";
import { solveInSlices } from "../engine/solve";
import { positionOf } from "../game/sheet";
import { asSukaku, puzzleOf, startingSheet } from "../game/sukaku";
import { advise, faultAdvice } from "./advice";
import { game, gameId, updateGame } from "./session";

export async function countSolutions(signal: AbortSignal): Promise<readonly string[]> {
  const { id, log, solutions: known } = game.value;
  if (known) return known;
  const position = positionOf(startingSheet(game.value));
  const { solutions, sukaku } = await engine.call("count", { position }, { signal });
  // The start may have been undone and written over meanwhile.
  if (game.value.id !== id || (sukaku && game.value.log[0] !== log[0]))
    return game.value.solutions ?? solutions;
  updateGame({ ...(sukaku ? asSukaku(game.value) : game.value), solutions });
  return solutions;
}

async function assess(signal: AbortSignal): Promise<void> {
  const isNew = !game.value.solutions;
  const solutions = await countSolutions(signal);
  if (solutions.length !== 1 && isNew) advise(faultAdvice(solutions));
  if (solutions.length !== 1 || game.value.rating) return;
  const slices = solveInSlices(puzzleOf(game.value), false, { background: true, signal });
  for await (const { rating } of slices) if (rating) updateGame({ ...game.value, rating });
}

export function assessGames(): void {
  effect(() => {
    gameId.value;
    const controller = new AbortController();
    // Without the engine the game goes unrated, and is tried again when it is next opened.
    untracked(() => assess(controller.signal)).catch(() => {});
    return () => controller.abort();
  });
}
