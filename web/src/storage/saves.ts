/** Saved games. No tab ever writes over a save that it has not seen. */
import { type Game, randomId } from "../game/game";
import { database } from "./database";
import { readSave, type Save, saveOf } from "./format";
import { readNote, writeNote } from "./notes";

/** A save that may not have reached the database, with the stamps of those that it may replace. */
interface Unsaved {
  save: Save;
  over: string[];
}

const notedAsUnsaved = (): unknown[] => [readNote("unsaved") ?? []].flat();
const stampOf = (entry: unknown) => Object(entry).save?.stamp;

export class Saves {
  /** By the game's id: the stamps that may be written over, and the save that is on its way. */
  private readonly seen = new Map<string, Set<string>>();
  private readonly pending = new Map<string, Save>();
  /** The stamps of this tab's entries in the note. */
  private noted: string[] = [];

  /** Start playing a save, which allows writing over it. */
  adopt(save: Save): Game {
    this.stampsOf(save.game.id).add(save.stamp);
    return save.game;
  }

  /** False, with nothing written, if another tab has changed the game. Rejects if storage fails. */
  async write(game: Game): Promise<boolean> {
    const save = saveOf(game);
    this.adopt(save);
    this.pending.set(game.id, save);
    const written = await replace(game.id, save, this.stampsOf(game.id));
    if (this.pending.get(game.id) === save) this.pending.delete(game.id);
    if (this.noted.length) this.noteUnsaved();
    return written;
  }

  /** Remove a game, unless another tab has changed it. */
  discard(id: string): Promise<boolean> {
    this.pending.delete(id);
    return replace(id, null, this.stampsOf(id));
  }

  /** A page that is closing cannot wait for the database, but a note is written at once. */
  noteUnsaved(): void {
    if (!this.pending.size && !this.noted.length) return;
    const others = notedAsUnsaved().filter((entry) => !this.noted.includes(stampOf(entry)));
    const own = [...this.pending].map(
      ([id, save]): Unsaved => ({ save, over: [...this.stampsOf(id)] }),
    );
    this.noted = own.map(stampOf);
    writeNote("unsaved", [...others, ...own]);
  }

  private stampsOf(id: string): Set<string> {
    const stamps = this.seen.get(id) ?? new Set();
    this.seen.set(id, stamps);
    return stamps;
  }
}

async function replace(id: string, save: Save | null, over: Set<string>): Promise<boolean> {
  const { store, done } = (await database()).transaction("games", "readwrite");
  const attempt = async () => {
    const stored = await store.get(id);
    if (stored && !over.has(Object(stored).stamp)) return false;
    await (save ? store.put(save) : store.delete(id));
    return true;
  };
  return (await Promise.all([attempt(), done]))[0];
}

/** Stores the games that a page closed on before their last moves had reached the database. */
export async function rescueUnsaved(): Promise<void> {
  for (const entry of notedAsUnsaved()) {
    const save = readSave(Object(entry).save);
    if (!save) continue;
    const over = new Set<string>([Object(entry).over].flat());
    if (!(await replace(save.game.id, save, over))) await addGames([save.game]);
    writeNote(
      "unsaved",
      notedAsUnsaved().filter((other) => stampOf(other) !== save.stamp),
    );
  }
}

/** Whether `later` is `earlier`, or what became of it. */
const continues = (later: Game, earlier: Game) =>
  later.givens === earlier.givens &&
  JSON.stringify([later.origin, later.challenge]) ===
    JSON.stringify([earlier.origin, earlier.challenge]) &&
  [null, later.outcome].includes(earlier.outcome) &&
  JSON.stringify(later.log.slice(0, earlier.log.length)) === JSON.stringify(earlier.log);

/** Stores those that are not here yet, replacing nothing, and says how many they were. */
export async function addGames(games: Game[]): Promise<number> {
  const here = (await savedGames()).map((save) => save.game);
  const missing = games.filter((game) => !here.some((other) => continues(other, game)));
  for (const game of missing) {
    // The id is taken if the same game went another way here; then both are kept.
    if (!(await new Saves().write(game))) await new Saves().write({ ...game, id: randomId() });
  }
  return missing.length;
}

export const savedGame = async (id: string) => readSave(await (await database()).get("games", id));

export const deleteGame = async (id: string) => (await database()).delete("games", id);

/** The readable saves, the latest first. */
export async function savedGames(): Promise<Save[]> {
  const records = await (await database()).getAllFromIndex("games", "playedAt");
  return records.flatMap((record) => readSave(record) ?? []).reverse();
}

export async function latestGame(): Promise<Save | null> {
  const index = (await database()).transaction("games").store.index("playedAt");
  for await (const { value } of index.iterate(null, "prev")) {
    const save = readSave(value);
    if (save) return save;
  }
  return null;
}
