/** Puzzles made ahead of time, for each classic band and for whatever else has been played. */

import location from "@generated/engine.json";
import starters from "@generated/starters.json";
import * as v from "valibot";
import type { CallOptions } from "../engine/bridge";
import type { Puzzle } from "../engine/calls";
import { engine } from "../engine/engine";
import { database } from "./database";
import { readNote, writeNote } from "./localNotes";
import { bySize, count, rating, sized, sizeOfPuzzle, text } from "./schemas";

/** Anything but classic 9x9, as the engine's `generate` takes it. */
export type Variety = { rules: string; size: number };
export type Wish =
  ({ band: string } & Partial<Variety>) | { technique: string } | { lesson: string };

const POOL_SIZE = 2;
/** Raise it when puzzles change in shape or rating, and new pools are made. */
const VERSION = 2;

const readyPuzzle = bySize(sizeOfPuzzle, (size) => {
  const { grid, fullGrid, position, rulesData } = sized(size);
  const [start, rules] = [v.nullable(position), v.optional(rulesData)];
  return v.object({ givens: grid, solution: fullGrid, rating: v.nullable(rating), start, rules });
});

const keyOf = (wish: Wish) => `${Object.entries(wish).flat().join(".")}.${VERSION}`;

function generate(wish: Wish | { minutes: number[] }, options: CallOptions): Promise<Puzzle> {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return engine.call("generate", { ...wish, seed }, options);
}

/** Changes a pool in one transaction, so that two tabs never take the same puzzle. */
async function withPool<T>(wish: Wish, change: (pool: Puzzle[]) => T): Promise<T> {
  const { store, done } = (await database()).transaction("pools", "readwrite");
  const attempt = async () => {
    const pool = [await store.get(keyOf(wish))]
      .flat()
      .filter((one) => v.is(readyPuzzle, one)) as Puzzle[];
    const result = change(pool);
    await store.put(pool, keyOf(wish));
    return result;
  };
  return (await Promise.all([attempt(), done]))[0];
}

/** One of the few puzzles that come with the app, unless all have been dealt. */
function dealOnce(starters: Puzzle[]): Puzzle | undefined {
  const nameOf = (puzzle: Puzzle) => (puzzle.rules ? puzzle.solution : puzzle.givens);
  const dealt = [readNote("dealt")].flat();
  const fresh = starters.filter((puzzle) => !dealt.includes(nameOf(puzzle)));
  const puzzle = fresh[Math.floor(Math.random() * fresh.length)];
  if (puzzle) writeNote("dealt", [...dealt, nameOf(puzzle)]);
  return puzzle;
}

export const fromShelf = (band: string) => dealOnce(starters[band]);

async function starter(wish: Wish, signal: AbortSignal): Promise<Puzzle | undefined> {
  if (!("band" in wish)) return;
  if (!wish.size) return fromShelf(wish.band);
  const file = `${location.folder}starters-${wish.size}${wish.rules}.pack`;
  const { body } = await fetch(new URL(file, document.baseURI), { signal });
  const unpacked = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  const starters: Puzzle[] = await unpacked.json();
  return dealOnce(starters.filter(({ rating }) => rating?.band === wish.band));
}

/** A classic puzzle of so many minutes. The range follows the player's pace, so it has no pool. */
export async function takeTimed(minutes: number[], signal: AbortSignal): Promise<Puzzle> {
  const fits = ({ rating }: Puzzle) =>
    !!rating?.minutes && minutes[0] <= rating.minutes && rating.minutes <= minutes[1];
  const fitting = Object.values(starters).flat().filter(fits);
  return dealOnce(fitting) ?? generate({ minutes }, { signal });
}

export async function takePuzzle(wish: Wish, signal: AbortSignal): Promise<Puzzle> {
  const pooled = await withPool(wish, (pool) => pool.shift()).catch(() => undefined);
  const ready = pooled ?? (await starter(wish, signal).catch(() => undefined));
  const puzzle = ready ?? (await generate(wish, { signal }));
  if ("band" in wish) writeNote("wish", wish);
  void refill(wish);
  return puzzle;
}

async function refill(wish: Wish): Promise<void> {
  try {
    while ((await withPool(wish, (pool) => pool.length)) < POOL_SIZE) {
      const puzzle = await generate(wish, { background: true });
      await withPool(wish, (pool) => pool.push(puzzle));
    }
  } catch {
    // Without storage or the engine there is no pool, and `takePuzzle` manages without.
  }
}

/** The kind and the band of the last new game, unless that was classic. */
export function lastWish() {
  const wish = readNote("wish");
  return v.is(v.object({ band: text, rules: text, size: count }), wish) ? wish : undefined;
}

export async function refillBands(): Promise<void> {
  const last = lastWish();
  if (last) await refill(last);
  for (const band of Object.keys(starters)) await refill({ band });
}
