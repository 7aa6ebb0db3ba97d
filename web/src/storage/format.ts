/** The stored form of a game. What comes back from storage or a backup is checked in full. */
import { TOOLS } from "../board/shapes";
import { CHALLENGE_LEVELS } from "../game/challenge";
import { type Game, randomId } from "../game/game";
import type { Move } from "../game/moves";
import {
  type Check,
  candidates,
  count,
  day,
  digit,
  digits,
  fields,
  flag,
  fullGrid,
  grid,
  listOf,
  number,
  oneOf,
  orNull,
  rating,
  tagged,
  text,
  upTo,
} from "./checks";

/** When `Game` changes, raise this and upgrade older games in `readSave`. See docs/storage.md. */
const VERSION = 1;

export interface Save {
  version: number;
  /** Different for every save, so that a tab can tell when another has written since. */
  stamp: string;
  game: Game;
}

export const saveOf = (game: Game): Save => ({ version: VERSION, stamp: randomId(), game });

const cells = listOf(upTo(80));
const layer = oneOf("corner", "centre", "struck", "colours");
const layers = { corner: digits, centre: digits, struck: digits, colours: digits };
const points: Check = (value) => listOf(listOf(number, 2))(value) && Object(value).length > 0;

const MOVES: Record<Move["type"], Record<string, Check>> = {
  digit: { cells, digit, tidy: flag },
  mark: { cells, layer, digit, on: flag },
  clear: { cells, layers: listOf(layer) },
  fill: { layer },
  switch: { name: oneOf("auto", "complete"), on: flag },
  hint: { technique: text, placements: candidates, eliminations: candidates },
  draw: { shape: fields({ tool: oneOf(...TOOLS), colour: digit, points }) },
  rub: { shapes: listOf(count) },
  load: {
    cells: listOf(fields({ digit, given: flag, ...layers }), 81),
    auto: flag,
    complete: flag,
  },
};

export const GAME: Record<keyof Game, Check> = {
  id: text,
  givens: grid,
  origin: tagged("kind", {
    generated: {},
    imported: {},
    classic: { name: text },
    practice: { technique: text, name: text },
    daily: { date: day, band: orNull(text) },
  }),
  solutions: orNull(listOf(fullGrid)),
  rating: orNull(rating),
  ratingHidden: flag,
  challenge: oneOf(null, ...CHALLENGE_LEVELS),
  log: listOf(fields({ move: tagged("type", MOVES), time: count })),
  cursor: count,
  checkpoints: listOf(count),
  mistakes: count,
  assisted: flag,
  outcome: oneOf(null, "won", "lost", "surrendered"),
  elapsed: count,
  playedAt: count,
};

/** Null for a record that is damaged or from a newer release. Such records are left as they are. */
export function readSave(record: unknown): Save | null {
  if (!fields({ version: oneOf(VERSION), stamp: text, game: fields(GAME) })(record)) return null;
  const save = record as Save;
  return save.game.cursor <= save.game.log.length ? save : null;
}
