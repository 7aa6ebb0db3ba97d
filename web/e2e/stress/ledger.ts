/** Remembers every game and every board that was seen, and objects when any of it is lost. */
import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { createHash } from "node:crypto";
import type { Sight, StoredGame } from "./probes";
import { say, showsOwnBoard, writingOn } from "./reading";

/** What an action may do to the game on the board: nothing, move through its log, or add to it. */
export type Reach = "nothing" | "cursor" | "log";

const progress = ({ log, cursor, outcome }: StoredGame) => ({ log, cursor, outcome });
const isUntouched = (game: StoredGame) => !game.log.length && game.origin.kind === "generated";

export class Ledger {
  private readonly games = new Map<string, StoredGame>();
  /** By the moves that led to them. */
  private readonly boards = new Map<string, string>();
  /** How many times Delete was clicked without a game having gone for it yet. */
  private deletions = 0;
  readonly counts = { games: 0, moves: 0, wins: 0, "boards compared": 0 };

  record(sight: Sight, reach: Reach): void {
    ok(sight.game, "The game on the board is not stored.");
    const deleting = RegExp(`^${say(sight, "Delete {title}").replace("{title}", ".+")}$`);
    this.deletions += sight.clicked.filter((name) => deleting.test(name)).length;
    const isRestarted = sight.clicked.includes(say(sight, "Restart"));
    for (const game of sight.left ? [sight.left, sight.game] : [sight.game]) {
      if (isRestarted) this.games.set(game.id, game);
      else this.update(game, reach);
    }
    if (showsOwnBoard(sight)) this.compareBoard(sight);
  }

  update(now: StoredGame, reach: Reach): void {
    const before = this.games.get(now.id);
    this.games.set(now.id, now);
    if (!before) return void this.counts.games++;
    if (reach === "nothing") deepStrictEqual(progress(now), progress(before));
    if (before.outcome) strictEqual(now.outcome, before.outcome);
    else if (now.outcome === "won") this.counts.wins++;
    if (JSON.stringify(now.log) === JSON.stringify(before.log)) return;
    // A new move replaces those that were undone, and no others.
    strictEqual(reach, "log", "The log changed without a move.");
    deepStrictEqual(now.log.slice(0, before.cursor), before.log.slice(0, before.cursor));
    ok(now.log.length > before.cursor, "Moves that could be redone are gone.");
    this.counts.moves += now.log.length - before.cursor;
  }

  /**
   * The stored moves decide the board. So this fails if the board changed and no move was stored,
   * or if undo, redo, a reload or resuming shows anything but what was there before.
   */
  private compareBoard(sight: Sight): void {
    const { id, log, cursor } = sight.game;
    const key = createHash("sha1")
      .update(JSON.stringify([id, log.slice(0, cursor)]))
      .digest("hex");
    const cells = writingOn(sight).map((cell, at) => `${at}: ${Object.values(cell).join("/")}`);
    const board = [...cells, ...sight.drawings].join("\n");
    if (this.boards.has(key)) {
      strictEqual(board, this.boards.get(key));
      this.counts["boards compared"]++;
    }
    this.boards.set(key, board);
  }

  /** Every game that is not on the board must be stored just as it was last seen. */
  audit(stored: StoredGame[]): void {
    for (const [id, seen] of this.games) {
      const found = stored.find((game) => game.id === id);
      if (found) deepStrictEqual(progress(found), progress(seen));
      else {
        ok(isUntouched(seen) || this.deletions-- > 0, `The game ${id} is gone.`);
        this.games.delete(id);
      }
    }
  }
}
