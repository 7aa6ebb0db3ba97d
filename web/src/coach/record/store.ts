/** What the coach keeps on the device. Whatever comes back from storage or a backup is checked. */
import type { IDBPDatabase } from "idb";
import type { DrillHistory, GameResult, PositionData, TurnData } from "../../engine/calls";
import type { Game } from "../../game/game";
import {
  type Check,
  candidates,
  count,
  day,
  fields,
  flag,
  grid,
  listOf,
  oneOf,
  orNull,
  position,
  tableOf,
  text,
} from "../../storage/checks";
import { connection } from "../../storage/database";
import { GAME } from "../../storage/format";

/** When a record changes, raise this and upgrade older ones in `readable`. */
const VERSION = 1;
/** The moves of older games are dropped; their results stay. */
const MOST_JOURNALS = 50;

export interface Turn extends TurnData {
  /** Which entry of the game's log it came from, if any. */
  source: string | null;
}

interface Stored {
  id: string;
  changedAt: number;
}

/** Unlike the game's log, it keeps what was undone. It is closed when the game ends. */
export interface JournalRecord extends Stored {
  turns: Turn[];
  closed: boolean;
}

export interface Result extends Stored, GameResult, Pick<Game, "origin" | "challenge" | "rating"> {
  givens: string;
  finished: boolean;
  hints: number;
}

export interface Drill extends Stored, DrillHistory {
  position: PositionData;
  /** The game in which it is on show. */
  game: string | null;
}

interface Records {
  journals: JournalRecord;
  results: Result;
  drills: Drill;
}
type Kind = keyof Records;

const kind = oneOf("earned", "guess", "wrong", "idle");
const turn = fields({
  ...{ time: count, position, placements: candidates, eliminations: candidates },
  ...{ hint: orNull(text), source: orNull(text) },
  credit: orNull(fields({ kind, technique: orNull(text), found: flag })),
});

const CHECKS: Record<Kind, Record<string, Check>> = {
  journals: { turns: listOf(turn), closed: flag },
  results: {
    ...{ origin: GAME.origin, challenge: GAME.challenge, rating: GAME.rating },
    ...{ givens: grid, band: orNull(text), daily: orNull(day), uses: tableOf(text, count) },
    ...{ finished: flag, won: flag, assisted: flag, elapsed: count, hints: count },
  },
  drills: { position, date: day, passes: listOf(flag), game: orNull(text) },
};
const KINDS = Object.keys(CHECKS) as Kind[];

function readable<K extends Kind>(kind: K, records: unknown[]): Records[K][] {
  const check = fields({ version: oneOf(VERSION), id: text, changedAt: count, ...CHECKS[kind] });
  return records.filter(check) as Records[K][];
}

/** Apart from the games' database, so that nothing here can cost a game. */
const database = connection<unknown>("ninefold-coach", (empty) => {
  for (const kind of KINDS) {
    empty.createObjectStore(kind, { keyPath: "id" }).createIndex("changedAt", "changedAt");
  }
});

/** Blocked or full storage reads as empty and keeps nothing. Saving the game announces that. */
const attempt = <T>(work: (opened: IDBPDatabase) => Promise<T>) =>
  database()
    .then(work)
    .catch(() => undefined);

/** The oldest first. */
export const all = async <K extends Kind>(kind: K) =>
  readable(kind, (await attempt((opened) => opened.getAllFromIndex(kind, "changedAt"))) ?? []);

export const find = async <K extends Kind>(kind: K, id: string) =>
  readable(kind, [await attempt((opened) => opened.get(kind, id))]).at(0);

const isNewer = (record: unknown) => Object(record).version > VERSION;

/** What a newer release has stored is never written over, or dropped. */
export const keep = <K extends Kind>(kind: K, record: Records[K]) =>
  attempt((opened) => {
    const { store, done } = opened.transaction(kind, "readwrite");
    const put = async () =>
      isNewer(await store.get(record.id)) || store.put({ ...record, version: VERSION });
    return Promise.all([put(), done]);
  });

export const dropOldJournals = () =>
  attempt(async (opened) => {
    const ids = await opened.getAllKeysFromIndex("journals", "changedAt");
    for (const id of ids.slice(0, -MOST_JOURNALS)) {
      if (!isNewer(await opened.get("journals", id))) await opened.delete("journals", id);
    }
  });

/** Every record, even one that this release cannot read. */
export async function coachBackup(): Promise<Record<string, unknown>> {
  const stored = async (kind: Kind) => (await attempt((opened) => opened.getAll(kind))) ?? [];
  return Object.fromEntries(
    await Promise.all(KINDS.map(async (kind) => [kind, await stored(kind)])),
  );
}

/** Of a record that is both here and in the backup, the later is kept. */
export async function restoreCoach(backup: unknown): Promise<void> {
  for (const kind of KINDS) {
    for (const record of readable(kind, [Object(backup)[kind]].flat())) {
      const here = await find(kind, record.id);
      if (!here || here.changedAt < record.changedAt) await keep(kind, record);
    }
  }
}
