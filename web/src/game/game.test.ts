import { describe, expect, test } from "vitest";
import { CHALLENGE_LEVELS, type Challenge } from "./challenge";
import { type Mode, moveForDigit, moveForErase } from "./entry";
import { PUZZLE, SOLUTION } from "./examples";
import * as games from "./game";
import { currentSheet, errorsOn, type Game, played, rewound } from "./game";
import { CELLS, digitsIn } from "./grid";
import { candidatesOn } from "./sheet";

// r1c3 (cell 2) allows 4, 6 and 7, and is 6. r1c4 (cell 3) is 7.
const fresh = (challenge: Challenge | null = null) =>
  games.newGame({ givens: PUZZLE, solutions: [SOLUTION], origin: { kind: "imported" }, challenge });

function type(game: Game, cells: number[], digit: number, mode: Mode = "digit"): Game {
  const sheet = currentSheet(game);
  const move = digit
    ? moveForDigit(sheet, cells, mode, digit, true)
    : moveForErase(sheet, cells, mode);
  return move ? played(game, move, 0) : game;
}

const cell = (game: Game, at: number) => currentSheet(game).cells[at];
const candidates = (game: Game, at: number) => digitsIn(candidatesOn(currentSheet(game))[at]);
const filled = () => played(fresh(), { type: "fill", layer: "corner" }, 0);

describe("entry", () => {
  test("the marks that a digit tidied away come back when it is erased or replaced", () => {
    const marks = (game: Game) => currentSheet(game).cells.map((one) => one.corner);
    const wrong = type(filled(), [2], 7);
    expect(digitsIn(cell(wrong, 3).corner)).not.toContain(7);
    expect(marks(type(wrong, [2], 0))).toEqual(marks(filled()));
    expect(marks(type(wrong, [2], 6))).toEqual(marks(type(filled(), [2], 6)));
    // Not while another peer holds the digit, and not into a cell that was wiped meanwhile.
    const blocked = type(type(wrong, [5], 7), [2], 0);
    expect(digitsIn(cell(blocked, 3).corner)).not.toContain(7);
    expect(digitsIn(cell(type(blocked, [5], 0), 3).corner)).toContain(7);
    expect(cell(type(type(wrong, [3], 0), [2], 0), 3).corner).toBe(0);
  });

  test("a given cannot be changed", () => {
    expect(type(type(fresh(), [0], 1), [0], 0).log).toEqual([]);
  });

  test("a mark goes into all cells unless all have it, as one move", () => {
    const added = type(type(fresh(), [2], 7, "corner"), [2, 3], 7, "corner");
    expect([cell(added, 2).corner, cell(added, 3).corner]).toEqual([1 << 7, 1 << 7]);
    const removed = type(added, [2, 3], 7, "corner");
    expect([cell(removed, 2).corner, cell(removed, 3).corner, removed.cursor]).toEqual([0, 0, 3]);
  });

  test("a digit is a mark only in cells that see each other", () => {
    expect(cell(type(fresh(), [2, 3], 7), 2)).toMatchObject({ digit: 0, corner: 1 << 7 });
    expect(cell(type(fresh(), [2, 12], 6), 12)).toMatchObject({ digit: 6, corner: 0 });
  });

  test("a digit clears its peers' marks unless it conflicts, and undo brings both back", () => {
    const marked = type(type(fresh(), [3], 6, "centre"), [3], 5, "centre");
    expect(digitsIn(cell(type(marked, [2], 5), 3).centre)).toEqual([5, 6]);
    const placed = type(marked, [2], 6);
    expect(digitsIn(cell(placed, 3).centre)).toEqual([5]);
    expect(currentSheet(rewound(placed, 2))).toEqual(currentSheet(marked));
  });

  test("erasing clears the mode's layer only", () => {
    const game = type(type(type(fresh(), [2], 4, "corner"), [2], 6, "centre"), [2], 1, "colour");
    expect(cell(type(game, [2], 0, "centre"), 2)).toMatchObject({
      corner: 16,
      centre: 0,
      colours: 2,
    });
  });
});

describe("candidates", () => {
  test("partial marks rule nothing out, and complete ones do", () => {
    expect(candidates(type(fresh(), [2], 4, "corner"), 2)).toEqual([4, 6, 7]);
    expect(candidates(type(filled(), [2], 4, "corner"), 2)).toEqual([6, 7]);
  });

  test("a hint's elimination shows even where there were no marks", () => {
    const hint = { type: "hint", technique: "x-wing", placements: [], eliminations: [[2, 4]] };
    const game = played(fresh(), { ...hint, type: "hint" }, 0);
    expect([digitsIn(cell(game, 2).centre), candidates(game, 2)]).toEqual([
      [6, 7],
      [6, 7],
    ]);
  });
});

describe("mistakes", () => {
  test("a wrong digit is one mistake, whatever marks it cleared", () => {
    const game = type(type(filled(), [2], 7), [12], 6);
    expect(errorsOn(currentSheet(game), SOLUTION)).toEqual({ wrong: [2], lost: [] });
    expect(games.lastCorrect(game, SOLUTION)).toBe(1);
  });

  test("so is ruling out the true digit", () => {
    expect(errorsOn(currentSheet(type(filled(), [2], 6, "corner")), SOLUTION).lost).toEqual([2]);
  });
});

test("a new move drops the checkpoints of the moves that were undone", () => {
  const game = games.withCheckpoint(type(games.withCheckpoint(type(fresh(), [2], 6)), [3], 7));
  expect(type(rewound(game, 1), [3], 9).checkpoints).toEqual([1]);
});

test("a win outlasts undo, and a restart leaves its record alone", () => {
  const won = CELLS.reduce((game, at) => type(game, [at], Number(SOLUTION[at])), fresh());
  expect(type(rewound(won, 3), [80 - 1], 1).outcome).toBe("won");
  expect(games.restarted(won)).toMatchObject({ outcome: null, log: [] });
  expect(games.restarted(won).id).not.toBe(won.id);
});

describe("challenge", () => {
  test.each(CHALLENGE_LEVELS.map((level, rank) => [level, 5 - rank] as const))(
    "%s ends on mistake %i, and undo refunds none",
    (level, last) => {
      let game = fresh(level);
      for (let mistake = 1; mistake <= last; mistake++) {
        expect(game.outcome).toBeNull();
        game = type(rewound(game, 0), [2], 4);
      }
      expect(game.outcome).toBe("lost");
      expect(type(game, [3], 7)).toBe(game);
    },
  );

  test("a conflict counts only in Insane", () => {
    expect(type(fresh("expert"), [2], 5).mistakes).toBe(0);
    expect(type(fresh("insane"), [2], 5).outcome).toBe("lost");
  });
});
