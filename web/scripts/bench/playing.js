// Whether anything gets between a player and the board, on the best-known hard puzzle.
import { setTimeout as pause } from "node:timers/promises";
import { engineAtRest, generated, inTurn, settledPage, times } from "./watching.js";

/** A brisk player's time from one key to the next. */
const KEY_MS = 80;
const BACKLOG = 30;

async function type(page, keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await pause(KEY_MS);
  }
}

/** Pastes AI Escargot, and shows all its candidates. */
async function importEscargot(page) {
  const { givens } = generated("shelf.json").classics.find(({ name }) => name === "AI Escargot");
  await page.evaluate((text) => navigator.clipboard.writeText(text), givens);
  await page.keyboard.press("Control+v");
  await page.waitForFunction(() => document.querySelector("h1").textContent === "Your puzzle");
  await click(page, "button", "Auto");
  return givens;
}

/** Without Playwright's own search, which would be the longest task of all. */
async function click(page, selector, wanted) {
  const [x, y] = await page.evaluate(
    ([selector, wanted]) => {
      const all = [...document.querySelectorAll(selector)];
      const found = all[wanted] ?? all.find((one) => one.textContent.startsWith(wanted));
      const box = found.getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2];
    },
    [selector, wanted],
  );
  await page.mouse.click(x, y);
}

/** In the page. The browser reports only tasks of 50 ms or more; a timer shows shorter hold-ups. */
function watchTasks() {
  const seen = { longTasks: [], longestGap: 0 };
  new PerformanceObserver((list) => {
    seen.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  let last = performance.now();
  setInterval(() => {
    seen.longestGap = Math.max(seen.longestGap, performance.now() - last);
    last = performance.now();
  }, 4);
  globalThis.seen = seen;
}

/** From the paste, through sixty keys while the puzzle is rated, to a drawn hint and its move. */
export const longTasks = (newPage, { runs }) =>
  inTurn(times(runs), async () => {
    const page = await settledPage(newPage);
    await page.evaluate(watchTasks);
    await importEscargot(page);
    const keys = ["ArrowRight", "Digit6", "Control+z", "Shift+Digit2", "b", "Control+z"];
    await type(page, Array(10).fill(keys).flat());
    await type(page, Array(3).fill("Control+z"));
    for (const _stage of ["where", "name", "drawing", "move"]) {
      await type(page, ["h"]);
      await engineAtRest(page);
    }
    const seen = await page.evaluate(() => globalThis.seen);
    await page.close();
    return seen;
  });

/** In the page: each key's time until its frame is drawn, by what the worker was doing. */
function watchKeys() {
  const waits = { idle: [], credit: [] };
  const onKey = ({ code, isTrusted, timeStamp }) => {
    const list = isTrusted && code === "Digit1" && waits[globalThis.engineCall ?? "idle"];
    if (!list) return;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => list.push(performance.now() - timeStamp);
    requestAnimationFrame(() => port2.postMessage(null));
  };
  addEventListener("keydown", onKey, true);
  globalThis.waits = waits;
}

/** Times keys with the worker at rest, and again while it works through a backlog of guesses. */
export async function crediting(newPage, { runs, solution }) {
  const page = await settledPage(newPage);
  const givens = await importEscargot(page);
  await page.evaluate(watchKeys);
  const open = times(81).filter((cell) => givens[cell] === ".");
  const colours = Array(10).fill("Control+Alt+Digit1");
  for (const cell of open.slice(0, runs)) {
    await click(page, "[role=gridcell]", cell);
    await engineAtRest(page);
    await type(page, colours);
    // Each is credited anew, and no technique is found before all have been tried.
    await page.evaluate(enterAndUndo, [solution[cell], BACKLOG]);
    await type(page, colours);
  }
  return page.evaluate(() => globalThis.waits);
}

/** In the page, since no keyboard is as quick as the worker. */
async function enterAndUndo([digit, count]) {
  for (let made = 0; made < count; made++) {
    for (const press of [{ code: `Digit${digit}` }, { key: "z", ctrlKey: true }]) {
      dispatchEvent(new KeyboardEvent("keydown", press));
      await new Promise((resume) => setTimeout(resume));
    }
  }
  dispatchEvent(new KeyboardEvent("keyup"));
}
