/** Random actions in the real page, which must lose no move and raise no error. */
import { deepStrictEqual, ok } from "node:assert";
import type { BrowserContextOptions, Page } from "@playwright/test";
import { Device } from "./device";
import { Dice } from "./dice";
import * as errands from "./errands";
import * as moves from "./moves";
import { Player } from "./player";
import { installProbes } from "./probes";

export const BROWSER_SETTINGS = {
  viewport: { width: 1024, height: 640 },
  serviceWorkers: "allow",
  reducedMotion: "reduce",
  hasTouch: true,
  permissions: ["clipboard-write"],
} satisfies BrowserContextOptions;

type Action = (player: Player) => Promise<unknown>;

const pressing =
  (...keys: string[]): Action =>
  (player) =>
    player.press(player.dice.pick(keys));

/** Each with how often it comes in about a thousand. */
const ACTIONS: Record<string, [number, Action]> = {
  "right digit": [150, moves.placeRightDigit],
  digit: [50, moves.typing("digit")],
  "corner mark": [70, moves.typing("corner")],
  "centre mark": [70, moves.typing("centre")],
  colour: [50, moves.typing("colours")],
  erase: [25, (player) => player.press(player.dice.pick(["Delete", "Control+Backspace"]), "log")],
  drawing: [15, moves.drawShapes],
  mouse: [50, moves.selectByMouse],
  touch: [50, moves.selectByTouch],
  arrows: [60, moves.selectByKeys],
  modes: [20, pressing("KeyZ", "KeyX", "KeyC", "KeyV", "KeyB")],
  undo: [90, moves.undo],
  redo: [60, moves.redo],
  checkpoint: [12, moves.setCheckpoint],
  "back to checkpoint": [10, moves.backToCheckpoint],
  pause: [10, pressing("KeyP")],
  race: [2, moves.raceToTheEnd],
  hint: [35, errands.takeHint],
  check: [20, errands.correctMistakes],
  "any button": [45, errands.wander],
  menu: [12, errands.visiting("Menu")],
  tools: [14, errands.visiting("Tools")],
  record: [4, errands.visiting("Menu", "Your record")],
  "older game": [12, errands.visiting("Menu", "Your games")],
  "new game": [12, errands.startGame],
  paste: [8, errands.paste],
  screen: [8, errands.switchScreen],
  back: [3, errands.goBack],
  settings: [6, errands.changeSettings],
  language: [4, errands.switchLanguage],
  resize: [6, errands.resize],
  reload: [2, errands.reload],
  "reload before the save": [4, errands.reloadUnsaved],
  "killed worker": [1, errands.killingWorker("killWorker")],
  "worker killed in a call": [2, errands.killingWorker("killWorkerInNextCall")],
};
const AUDIT_EVERY = 50;

/** Every kind of action once, so that a short run has them all, and the rest by their shares. */
function plan(dice: Dice, count: number): string[] {
  const lots = Object.entries(ACTIONS).flatMap(([name, [share]]) => Array(share).fill(name));
  const names = Object.keys(ACTIONS).slice(0, count);
  while (names.length < count) names.splice(dice.below(names.length + 1), 0, dice.pick(lots));
  return names;
}

function collectErrors(page: Page): string[] {
  const errors: string[] = [];
  page.context().on("weberror", (error) => errors.push(String(error.error().stack)));
  page.context().on("console", (message) => {
    // Python's tracebacks come as warnings.
    if (message.type() === "error" || message.text().includes("Traceback")) {
      errors.push(`${message.text()} (${message.location().url})`);
    }
  });
  page.on("crash", () => errors.push("The page crashed."));
  return errors;
}

/** The seed fixes the plan. Puzzles are dealt by chance and answers take time, so runs differ. */
export async function stress(page: Page, address: string, seed: number, count: number) {
  const errors = collectErrors(page);
  page.on("filechooser", () => {}); // so that none opens
  await page.addInitScript(installProbes);
  const player = new Player(
    page,
    new Device(await page.context().newCDPSession(page)),
    new Dice(seed),
  );
  await page.goto(address);
  await player.started();
  await player.look();

  const names = plan(player.dice, count);
  for (const [index, name] of names.entries()) {
    try {
      // Now and then an action meets a dialog, a pause or another screen.
      if (player.dice.chance(0.85)) await player.backToBoard();
      await ACTIONS[name][1](player);
      if ((count - 1 - index) % AUDIT_EVERY === 0) await player.audit();
      deepStrictEqual(errors, []);
    } catch (cause) {
      const latest = names.slice(Math.max(0, index - 8), index + 1).join(", ");
      throw new Error(
        `Action ${index + 1} of seed ${seed} failed. The last were: ${latest}.\n${errors.join("\n")}`,
        {
          cause,
        },
      );
    }
    if ((index + 1) % 500 === 0) console.log(index + 1, JSON.stringify(player.ledger.counts));
  }
  ok(player.ledger.counts.moves >= Math.floor(count / 10), "The run was stuck, and shows nothing.");
  const times = (part: string) => names.filter((name) => name.includes(part)).length;
  return { ...player.ledger.counts, reloads: times("reload"), "killed workers": times("killed") };
}
