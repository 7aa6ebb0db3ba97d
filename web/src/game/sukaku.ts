/** A sukaku is a puzzle whose candidates are clues: its givens alone have several solutions. */
import type { PositionData } from "../engine/calls";
import type { Game } from "./game";
import { allowedDigits } from "./grid";
import { applyMove } from "./moves";
import { candidatesOn, positionOf, type Sheet, sheetOf, startOf, valuesOn } from "./sheet";

/** The sheet as it was imported, which may be more than the givens. */
export function startingSheet({ givens, log }: Game): Sheet {
  const first = log[0]?.move;
  return first?.type === "load" ? applyMove(sheetOf(givens), first) : sheetOf(givens);
}

/** Strikes out what the clues rule out, so that neither Auto nor filling in brings it back. */
export function asSukaku(game: Game): Game {
  const sheet = startingSheet(game);
  const [allowed, kept] = [allowedDigits(valuesOn(sheet)), candidatesOn(sheet)];
  const cells = sheet.cells.map((cell, at) => ({ ...cell, struck: allowed[at] & ~kept[at] }));
  const move = { type: "load", cells, auto: sheet.auto, complete: true } as const;
  return { ...game, log: game.log.with(0, { move, time: 0 }) };
}

/** Only `asSukaku` makes a start that has both complete marks and strikes. */
export function isSukaku(game: Game): boolean {
  const { complete, cells } = startingSheet(game);
  return complete && cells.some((cell) => cell.struck);
}

/** What there is to solve, rate and share. */
export const puzzleOf = (game: Game): PositionData =>
  isSukaku(game) ? positionOf(startingSheet(game)) : startOf(game.givens);
