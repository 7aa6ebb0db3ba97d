/** One game's turns with their credit, and the result and drills that come of them. */
import { signal } from "@preact/signals";
import type { Reviewed } from "../../engine/calls";
import { engine } from "../../engine/engine";
import { currentSheet, type Game, onlySolution } from "../../game/game";
import { isSukaku } from "../../game/sukaku";
import { today } from "../../game/titles";
import { settings } from "../../storage/settings";
import * as store from "./store";
import { isMove, newTurns, turnOn } from "./turns";

const conclusions = (turn: store.Turn) => String([turn.placements, 0, turn.eliminations]);

export class Journal {
  readonly turns = signal<readonly store.Turn[]>([]);
  /** The drill that the game shows, if it is one. */
  readonly drill = signal<store.Drill | undefined>(undefined);
  private closed = false;
  /** A puzzle that was finished before counts for nothing. */
  private isRepeat = false;
  private result?: store.Result;
  private writing: Promise<unknown>;
  private crediting: Promise<unknown> = Promise.resolve();

  constructor(private game: Game) {
    this.writing = this.load();
  }

  /** The technique that the player is to find, until it is found. */
  get practising(): string | null {
    const { origin } = this.game;
    const isFound = this.turns.value.some((turn) => turn.credit?.found);
    return (origin.kind === "practice" && !isFound && origin.technique) || null;
  }

  private async load(): Promise<void> {
    const { id, givens } = this.game;
    const [stored, results, drills] = await Promise.all([
      store.find("journals", id),
      store.all("results"),
      store.all("drills"),
    ]);
    this.result = results.find((result) => result.id === id);
    // A finished game whose journal has been dropped keeps the result that it had.
    this.isRepeat = this.result?.finished
      ? !stored
      : results.some((result) => result.finished && result.givens === givens);
    this.drill.value = drills.find((drill) => drill.game === id);
    this.turns.value = stored?.turns ?? [];
    this.closed = stored?.closed ?? false;
  }

  /** Takes in what has happened to the game, and a hint if one is being shown. */
  follow(game: Game, hint?: store.Turn): Promise<unknown> {
    this.writing = this.writing.then(async () => {
      await new Promise((resume) => setTimeout(resume)); // the move is drawn first
      this.game = game;
      if (this.closed) return;
      const before = this.turns.peek();
      // Restart empties the log but keeps the game's id.
      const isRestarted =
        before.some(({ source }) => source) && game.log.every(({ time }) => !time);
      const turns = isRestarted ? [] : [...before];
      for (const turn of [...newTurns(game, turns), ...(hint ? [hint] : [])]) {
        // A hint that is shown again, or then applied, is still one hint.
        const same = turns.findIndex((old) => old.hint && conclusions(old) === conclusions(turn));
        if (!turn.hint || same < 0) turns.push(turn);
      }
      if (game.outcome === "surrendered") turns.push(turnOn(currentSheet(game), game.elapsed));
      if (turns.length === before.length && !game.outcome) return;
      this.closed = !!game.outcome;
      this.turns.value = turns;
      await this.save();
    });
    return this.writing;
  }

  /** Has the engine credit every move that is waiting, behind the game unless someone waits. */
  review(background = false): Promise<Reviewed> {
    const reviewed = this.crediting.then(() => this.writing).then(() => this.credit(background));
    this.crediting = reviewed.catch(() => {});
    return reviewed;
  }

  private async credit(background: boolean): Promise<Reviewed> {
    const solution = onlySolution(this.game) ?? undefined;
    const waiting = () => this.turns.peek().find((turn) => isMove(turn) && !turn.credit);
    for (let turn = waiting(); turn; turn = waiting()) {
      const request = {
        turn,
        solution,
        uniqueness: settings.peek().uniqueness,
        practising: this.practising,
      };
      const credit = await engine.call("credit", request, { background });
      this.turns.value = this.turns.peek().map((old) => (old === turn ? { ...old, credit } : old));
    }
    const turns = [...this.turns.peek()];
    const reviewed = await engine.call("review", { turns }, { background });
    await this.save(reviewed);
    await this.saveDrills(reviewed, turns);
    return reviewed;
  }

  private async save(reviewed?: Reviewed): Promise<void> {
    const { id, givens, origin, outcome, rating, elapsed, assisted, playedAt } = this.game;
    const turns = [...this.turns.peek()];
    if (!onlySolution(this.game) || !(turns.length || this.result)) return;
    const saved = store.keep("journals", { id, changedAt: Date.now(), turns, closed: this.closed });
    if (!this.isRepeat) {
      const isWhole = this.game.log[0]?.move.type !== "load";
      this.result = {
        ...{ id, givens, elapsed, assisted, origin, rating, challenge: this.game.challenge },
        ...{ finished: !!outcome, won: outcome === "won" },
        changedAt: this.result?.finished ? this.result.changedAt : playedAt,
        band: (isWhole && rating?.band) || null,
        daily: origin.kind === "daily" ? origin.date : null,
        uses: reviewed?.uses ?? this.result?.uses ?? {},
        hints: reviewed?.hints ?? this.result?.hints ?? 0,
      };
      await store.keep("results", this.result);
    }
    await saved;
  }

  private async saveDrills({ drills, moments }: Reviewed, turns: store.Turn[]): Promise<void> {
    const [shown, changedAt] = [this.drill.peek(), Date.now()];
    if (shown) {
      const first = moments.find(({ event }) => event !== "followed");
      const stored = first && (await store.find("drills", shown.id));
      // It is marked once, however often the game is undone or restarted.
      if (!stored || stored.game !== this.game.id) return;
      const passes = [...stored.passes, first.event === "move"];
      await store.keep("drills", { ...stored, changedAt, passes, date: today(), game: null });
      return;
    }
    if (isSukaku(this.game)) return; // a drill keeps no solution, and needs givens that have one
    for (const [number, turn] of drills.entries()) {
      const [id, { position }] = [`${this.game.id} ${number}`, turns[turn]];
      const old = await store.find("drills", id);
      if (old && (old.passes.length || old.game || old.position.grid === position.grid)) continue;
      await store.keep("drills", {
        id,
        changedAt,
        position,
        date: today(),
        passes: [],
        game: null,
      });
    }
  }
}
