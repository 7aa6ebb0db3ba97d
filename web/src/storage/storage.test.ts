import "fake-indexeddb/auto";
import { openDB } from "idb";
import { beforeEach, expect, test, vi } from "vitest";
import * as coach from "../coach/record/store";
import { currentSheet, type Game, played } from "../game/game";
import { backupText, restoreBackup } from "./backup";
import { database } from "./database";
import { readSave, type Save } from "./format";
import { readNote, writeNote } from "./notes";
import firstFormat from "./save-1.json";
import { latestGame, rescueUnsaved, Saves, savedGames } from "./saves";
import { changeSettings, readSettings } from "./settings";

const { game } = readSave(firstFormat) as Save;
const after = (digit: number): Game =>
  played(game, { type: "digit", cells: [5], digit, tidy: true }, 0);
const withGame = (changes: object) => ({ ...firstFormat, game: { ...game, ...changes } });
const stored = async () => (await savedGames()).map((save) => save.game);

beforeEach(async () => {
  const notes = new Map<string, string>();
  vi.stubGlobal("localStorage", { getItem: notes.get.bind(notes), setItem: notes.set.bind(notes) });
  await (await database()).clear("games");
});

/** Notes the games as a page does that closes while its saves are failing. */
async function closeOn(saves: Saves, ...games: Game[]) {
  const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new Error("full");
  });
  await Promise.allSettled(games.map((unsaved) => saves.write(unsaved)));
  saves.noteUnsaved();
  full.mockRestore();
}

test("a save in the first format still replays to the same sheet", () => {
  const sheet = currentSheet(game);
  expect(sheet).toMatchObject({ shapes: [], auto: false, complete: true });
  expect(sheet.cells.slice(2, 6)).toMatchObject([
    { digit: 6 },
    { corner: 1 << 7, struck: 1 << 9, colours: 1 << 2 },
    { digit: 8, given: true },
    { corner: 0 },
  ]);
});

test.each([
  null,
  "text",
  { ...firstFormat, version: 2 },
  withGame({ givens: "53" }),
  withGame({ cursor: 9 }),
  withGame({ origin: { kind: "constructor" } }),
  withGame({ cursor: 1, log: [{ time: 0, move: { type: "clear", cells: [81], layers: [] } }] }),
])("a damaged or newer record is unreadable (%#)", (record) => {
  expect(readSave(record)).toBeNull();
});

test("an unreadable record is passed over, and left in place", async () => {
  await new Saves().write(game);
  await (await database()).put("games", withGame({ id: "bad", log: 7, playedAt: 2e12 }));
  expect((await latestGame())?.game).toEqual(game);
  expect(await (await database()).count("games")).toBe(2);
});

test("a tab cannot write over, or discard, a save that it has not seen", async () => {
  const [one, other] = [new Saves(), new Saves()];
  await one.write(game);
  other.adopt((await latestGame()) as Save);
  expect(await Promise.all([one.write(after(7)), one.write(after(9))])).toEqual([true, true]);
  expect([await other.write(after(6)), await other.discard(game.id)]).toEqual([false, false]);
  expect(await stored()).toEqual([after(9)]);
});

test("a restore adds what is missing, once, and replaces nothing", async () => {
  const backup = await backupText(after(7));
  await new Saves().write(after(9));
  expect(await restoreBackup(backup)).toEqual({ added: 1, unreadable: 0 });
  expect(await restoreBackup(backup)).toEqual({ added: 0, unreadable: 0 });
  expect((await stored()).map((kept) => currentSheet(kept).cells[5].digit).sort()).toEqual([7, 9]);
  await expect(restoreBackup(backup.slice(0, 200))).rejects.toThrow("not a Ninefold backup");
});

test("every game that a page closed on is rescued, once", async () => {
  const saves = new Saves();
  await saves.write(game);
  await closeOn(saves, after(7), { ...after(9), id: "next" });
  await rescueUnsaved();
  expect(await stored()).toEqual([{ ...after(9), id: "next" }, after(7)]);
  expect(readNote("unsaved")).toEqual([]);
});

test("a rescue keeps what another tab has played meanwhile", async () => {
  await closeOn(new Saves(), after(7));
  await new Saves().write(after(9));
  await rescueUnsaved();
  expect((await stored()).map((kept) => currentSheet(kept).cells[5].digit).sort()).toEqual([7, 9]);
});

test("a finished game is restored beside an unfinished one with the same moves", async () => {
  const backup = await backupText({ ...game, outcome: "surrendered" });
  await new Saves().write(game);
  expect(await restoreBackup(backup)).toEqual({ added: 1, unreadable: 0 });
});

test("a restore adds daily times, but not one that has been sent since", async () => {
  const result = { token: "a", grid: game.solutions?.[0], seconds: 90 };
  writeNote("unsent", { 4: result, 5: result });
  const backup = await backupText(game);
  writeNote("unsent", {});
  writeNote("sent", { 4: 90 });
  await restoreBackup(backup);
  expect([readNote("unsent"), readNote("sent")]).toEqual([{ 5: result }, { 4: 90 }]);
});

test("what a newer release stored is left as it is, and goes into a backup", async () => {
  const save = { ...firstFormat, version: 2 };
  const journal = { version: 2, id: "a", changedAt: 1 };
  await (await database()).put("games", save);
  await coach.all("journals");
  await (await openDB("ninefold-coach")).put("journals", journal);
  writeNote("settings", { later: 1 });

  expect(await new Saves().write(game)).toBe(false);
  await coach.keep("journals", { id: "a", changedAt: 2, turns: [], closed: false });
  changeSettings({ sound: false });
  const backup = JSON.parse(await backupText({ ...game, id: "other" }));
  expect([backup.saves[1], backup.coach.journals]).toEqual([save, [journal]]);
  expect(readNote("settings")).toEqual({ later: 1, sound: false });
  await expect(restoreBackup(JSON.stringify({ ...backup, version: 2 }))).rejects.toThrow("newer");
});

test("damaged settings keep what is sound", () => {
  const read = readSettings({ theme: "plaid", sound: false, confetti: "no", padSide: "left" });
  expect(read).toMatchObject({ theme: "system", sound: false, confetti: true, padSide: "left" });
});
