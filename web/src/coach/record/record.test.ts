import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { PUZZLE } from "../../game/examples";
import { newGame, played, rewound } from "../../game/game";
import type { Move } from "../../game/moves";
import { startOf } from "../../game/sheet";
import { all, coachBackup, keep, restoreCoach } from "./store";
import { newTurns } from "./turns";

const after = (...moves: Move[]) =>
  moves.reduce(
    (game, move, index) => played(game, move, 1000 * (index + 1)),
    newGame({ givens: PUZZLE, origin: { kind: "imported" } }),
  );
const mark = (digit: number, on: boolean, layer: "corner" | "struck" = "corner"): Move => ({
  ...{ type: "mark", cells: [2] },
  ...{ layer, digit, on },
});
const strikes = (...moves: Move[]) =>
  newTurns(after(...moves), []).map((turn) => turn.eliminations);

test("a mark is a move only when its absence rules a digit out", () => {
  expect(strikes(mark(4, true), mark(6, true), mark(4, false))).toEqual([]);
  expect(strikes({ type: "switch", name: "complete", on: true }, mark(4, true))).toEqual([]);
  expect(strikes({ type: "fill", layer: "corner" }, mark(4, false))).toEqual([[[2, 4]]]);
  const auto: Move = { type: "switch", name: "auto", on: true };
  expect(strikes(auto, mark(4, true, "struck"), mark(4, false, "struck"))).toEqual([[[2, 4]]]);
});

test("undo and redo make no new turns, but another move in the same place does", () => {
  const digit = (digit: number): Move => ({ type: "digit", cells: [2], digit, tidy: true });
  const game = after(digit(4));
  const known = newTurns(game, []);
  expect(newTurns(rewound(rewound(game, 0), 1), known)).toEqual([]);
  expect(newTurns(played(rewound(game, 0), digit(6), 2000), known)).toMatchObject([
    { placements: [[2, 6]], position: { grid: PUZZLE } },
  ]);
});

test("restoring keeps the later of two records, and passes over what it cannot read", async () => {
  const drill = { position: startOf(PUZZLE), date: "2027-01-01", passes: [], game: null };
  await keep("drills", { ...drill, id: "here", changedAt: 5, passes: [true] });
  const stored = { ...drill, version: 1, changedAt: 1 };
  const drills = [
    { ...stored, id: "here" },
    { ...stored, id: "new" },
    { ...stored, id: "newer release", version: 2 },
    { ...stored, id: "damaged", position: null },
  ];
  for (const backup of [undefined, "text", { results: 7, drills }]) await restoreCoach(backup);
  const kept = await all("drills");
  expect(kept.map(({ id, passes }) => [id, passes])).toEqual([
    ["new", []],
    ["here", [true]],
  ]);
  expect(await coachBackup()).toEqual({ journals: [], results: [], drills: kept.toReversed() });
});
