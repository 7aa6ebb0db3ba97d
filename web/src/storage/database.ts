import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/**
 * Gives a function that opens a database, or rejects if storage is blocked or a newer release has
 * upgraded it. A connection that fails or is closed is tried afresh.
 */
export function connection<Schema>(name: string, create: (empty: IDBPDatabase<Schema>) => void) {
  let opened: Promise<IDBPDatabase<Schema>> | undefined;
  const forget = () => {
    opened = undefined;
  };
  return async () => {
    opened ??= openDB<Schema>(name, 1, {
      upgrade: create,
      blocking(_version, _wanted, event) {
        (event.target as IDBDatabase).close(); // a newer release in another tab wants to upgrade
        forget();
      },
      terminated: forget,
    });
    opened.catch(forget);
    return opened;
  };
}

/** Records may be old, new or damaged, so checks stand between them and the app. */
interface Schema extends DBSchema {
  games: { key: string; value: unknown; indexes: { playedAt: number } };
  pools: { key: string; value: unknown };
}

export const database = connection<Schema>("ninefold", (empty) => {
  empty.createObjectStore("games", { keyPath: "game.id" }).createIndex("playedAt", "game.playedAt");
  empty.createObjectStore("pools");
});
