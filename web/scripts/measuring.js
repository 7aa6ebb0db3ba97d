// Chromium, and ways to time what the studio does in it.
import fs from "node:fs";
import { chromium } from "@playwright/test";
import { CHROMIUM } from "./browsers.js";

export const generated = (name) =>
  JSON.parse(fs.readFileSync(new URL(`../generated/${name}`, import.meta.url)));

export const browser = await chromium.launch(CHROMIUM);

/** Trace events of one kind on one thread, in milliseconds of the clock and of processor time. */
export async function traced(page, thread, kind, work) {
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  await browser.startTracing(page, { categories });
  await work();
  const events = JSON.parse(await browser.stopTracing()).traceEvents;
  const named = events.filter(
    (event) => event.name === "thread_name" && event.args.name === thread,
  );
  return events
    .filter((event) => event.name === kind && event.ph === "X") // the complete ones
    .filter((e) => named.some(({ pid, tid }) => e.pid === pid && e.tid === tid))
    .sort((a, b) => a.ts - b.ts)
    .map((event) => ({ wall: (event.dur ?? 0) / 1000, cpu: (event.tdur ?? 0) / 1000 }));
}

/** Starts another engine from the worker script at `url`, and gives a function that calls it. */
export async function newWorker(page, url) {
  const ask = await page.evaluateHandle(
    async ([url, engine]) => {
      const worker = new Worker(url, { type: "module" });
      const send = (message) =>
        new Promise((resolve) => {
          worker.onmessage = ({ data }) => data.type !== "progress" && resolve(data);
          worker.postMessage(message);
        });
      await send({ type: "start", ...engine, folder: new URL(engine.folder, location).href });
      return async (name, requests) => {
        for (const request of requests) {
          const json = JSON.stringify({ name, request, language: "en" });
          const { error } = JSON.parse((await send({ type: "call", json })).json);
          if (error) throw new Error(error);
        }
      };
    },
    [url, generated("engine.json")],
  );
  return (name, ...requests) => ask.evaluate((call, args) => call(...args), [name, requests]);
}
