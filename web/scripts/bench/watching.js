// What the measurements share. All times are the clock's, taken in the page with no tracing.
import fs from "node:fs";

export const generated = (name) =>
  JSON.parse(fs.readFileSync(new URL(`../../generated/${name}`, import.meta.url)));

export async function inTurn(items, measure) {
  const results = [];
  for (const item of items) results.push(await measure(item));
  return results;
}

export const times = (count) => [...Array(count).keys()];

/** The time, from the start of navigation, at which something first matches `selector`. */
export async function timeUntil(page, selector) {
  const found = (selector) => document.querySelector(selector) && performance.now();
  return (await page.waitForFunction(found, selector)).jsonValue();
}

/** In the page: keeps `engineCall` as the name of the call that the worker is busy with. */
function watchWorker() {
  globalThis.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", () => {
        globalThis.engineCall = null;
        globalThis.engineHeardAt = performance.now();
      });
    }
    postMessage(message) {
      globalThis.engineCall = /"name":"(\w+)"/.exec(message.json)?.[1] ?? "start";
      super.postMessage(message);
    }
  };
}

export const engineAtRest = (page) =>
  page.waitForFunction(
    () => !globalThis.engineCall && performance.now() - globalThis.engineHeardAt > 500,
    null,
    { polling: 100 },
  );

/** As for a returning player: the app is cached, the engine ready, and the pools are full. */
export async function settledPage(newPage) {
  const page = await newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.addInitScript(watchWorker);
  await page.goto("./");
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
  await engineAtRest(page);
  return page;
}
