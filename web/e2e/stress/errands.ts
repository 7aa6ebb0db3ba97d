/** Random actions away from the board, and the accidents: reloads and a killed worker. */
import { ok, strictEqual } from "node:assert";
import { PUZZLE, SOLUTION, Studio } from "../studio";
import { emptyCells, toggled } from "./moves";
import type { Player } from "./player";
import type { Sight } from "./probes";
import * as read from "./reading";

const SCREENS = ["#/solver", "#/enter", "#/guide", "#/scan", "#/guide/x-wing", "#/guide/nothing"];

const answered = (player: Player) => player.until((sight) => !sight.isWaiting, "the engine");

/** Clicks about at random, which reaches every button in time. */
export async function wander(player: Player, clicks = 1 + player.dice.below(5)): Promise<void> {
  for (let click = 0; click < clicks; click++) await player.click();
}

export const visiting =
  (...names: string[]) =>
  async (player: Player) => {
    for (const name of names) await player.click(name);
    await wander(player);
  };

export async function takeHint(player: Player): Promise<void> {
  for (let stage = player.dice.below(5); stage >= 0; stage--) {
    await player.press("KeyH", "log");
    await answered(player);
  }
  if (player.dice.chance(0.3)) await wander(player);
}

export async function correctMistakes(player: Player): Promise<void> {
  await player.click("Check");
  await answered(player);
  await player.click("Back to the last correct position");
}

export async function startGame(player: Player): Promise<void> {
  await player.press("KeyN");
  await player.click(player.dice.pick(["Puzzle", "Daily", "Challenge", "Practice", "Classics"]));
  await player.click();
  if (player.dice.chance(0.7)) await answered(player);
}

export async function switchScreen(player: Player): Promise<void> {
  await player.goTo(player.dice.pick(SCREENS));
  if (player.dice.chance(0.5)) {
    await player.click(player.dice.pick(["Example", "My game"]));
    await player.click("Solve");
    await answered(player);
  }
  await wander(player, 8);
}

export async function paste(player: Player): Promise<void> {
  const { dice, page } = player;
  const thinned = (kept: number) =>
    SOLUTION.replace(/./g, (digit) => (dice.chance(kept) ? digit : "."));
  const texts = [PUZZLE, thinned(0.9), thinned(0.6), thinned(0.3), PUZZLE.replace("53.", "534")];
  const others = [`${PUZZLE}\n${thinned(0.7)}`, PUZZLE.slice(1), "<b>no puzzle</b>", ""];
  const text = dice.pick([...texts, ...others]);
  await new Studio(page, "").transfer(dice.pick(["paste", "drop"] as const), text);
  await player.look();
  if (dice.chance(0.5)) await answered(player);
}

async function choose(player: Player, label: string, index: number): Promise<void> {
  const name = read.say(player.sight, label);
  // An earlier request may close the dialog at any moment.
  const field = player.page.getByRole("combobox", { name });
  if (await field.count()) await field.selectOption({ index }, { timeout: 3000 }).catch(() => {});
}

export async function changeSettings(player: Player): Promise<void> {
  await visiting("Menu", "Settings")(player);
  await choose(
    player,
    player.dice.pick(["Theme", "Size of marks", "Side of the pad"]),
    player.dice.below(2),
  );
  await player.look();
}

export async function switchLanguage(player: Player): Promise<void> {
  for (const name of ["Menu", "Settings"]) await player.click(name);
  await choose(player, "Language", player.dice.below(7));
  await player.look();
}

export async function resize(player: Player): Promise<void> {
  const [width, height] = player.dice.pick([
    [1024, 640],
    [360, 640],
    [844, 390],
  ]);
  await player.page.setViewportSize({ width, height });
  await player.look();
}

export async function goBack(player: Player): Promise<void> {
  await player.goTo(player.dice.pick(SCREENS));
  await player.page.goBack();
  await player.look();
}

export async function reload(player: Player): Promise<void> {
  await player.page.reload();
  await player.started();
  await player.look();
}

/** Colours a cell and reloads before the save. */
export async function reloadUnsaved(player: Player): Promise<void> {
  const { device, dice, page } = player;
  await answered(player);
  await player.select(dice.pick(emptyCells(player.sight)) ?? 0);
  const before = player.sight;
  if (!read.takesMarks(before) || before.selected.length !== 1) return;
  const [[cell], colour] = [before.selected, dice.digit()];
  if (dice.chance(0.7)) await device.probe("stallSaving");
  await device.type(`Control+Alt+Digit${colour}`);
  const keyWasDiverted = await device.probe("keyWasDiverted");
  await page.reload();
  await player.started();

  const stored = (await player.storedGames()).find(({ id }) => id === before.game.id);
  if (keyWasDiverted) return void (await player.look());
  ok(stored, "The game was lost in the reload.");
  strictEqual(
    read.movesOn(stored),
    read.movesOn(before.game) + 1,
    "The move was lost in the reload.",
  );
  player.ledger.update(stored, "log");
  const after = await player.look();
  if (after.game.id !== stored.id || !read.showsOwnBoard(after)) return;
  const expected = toggled(read.writingOn(before)[cell].colours, colour);
  strictEqual(read.writingOn(after)[cell].colours, expected);
}

/** The engine must come back by itself, and answer. */
export const killingWorker =
  (how: "killWorker" | "killWorkerInNextCall") => async (player: Player) => {
    await player.device.probe(how);
    const showsGuide = (sight: Sight) => sight.heading === read.say(sight, "Naked Pair");
    // A puzzle that was still being read or made opens when it is ready, in place of the guide.
    for (let tries = 0; tries < 2; tries++) {
      await player.goTo("#/guide/naked-pair");
      await player.until((sight) => showsGuide(sight) || sight.isPlayScreen, "the guide");
      if (showsGuide(player.sight)) break;
    }
    ok(showsGuide(player.sight), "The guide did not stay open.");
  };
