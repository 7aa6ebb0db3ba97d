// Times calls to a worker of the studio's own kind, from the page's question to its answer.
import { generated, inTurn, times } from "./watching.js";

/** In the page. */
async function startWorker([url, engine]) {
  const worker = new Worker(url, { type: "module" });
  const send = (message) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) =>
        ["ready", "answer", "died"].includes(data.type) && resolve(data);
      worker.postMessage(message);
    });
  await send({ type: "start", ...engine, folder: new URL(engine.folder, location).href });
  return async (name, requests) => {
    const taken = [];
    for (const request of JSON.parse(requests)) {
      const began = performance.now();
      const json = JSON.stringify({ name, request, language: "en" });
      const { error } = JSON.parse((await send({ type: "call", json })).json);
      if (error) throw new Error(error);
      taken.push(performance.now() - began);
    }
    return taken;
  };
}

/** On an empty page, since the studio's own engine would go on to fill its pools. */
async function newTimer(newPage) {
  const page = await newPage({ serviceWorkers: "block" });
  const [worker] = await Promise.all([page.waitForEvent("worker"), page.goto("./")]);
  await page.goto("robots.txt");
  const call = await page.evaluateHandle(startWorker, [worker.url(), generated("engine.json")]);
  return (name, requests) =>
    call.evaluate((call, given) => call(...given), [name, JSON.stringify(requests)]);
}

export const hints = async (newPage, { requests }) =>
  (await newTimer(newPage))("coachHint", requests);

/** By band and by technique, after one call to load the generator. */
export async function generation(newPage, { runs }) {
  const time = await newTimer(newPage);
  const [starters, { practice }] = ["starters.json", "shelf.json"].map(generated);
  const each = async (kind, names) => {
    const seeded = (name) => times(runs).map((run) => ({ [kind]: name, seed: run + 1 }));
    const rows = await inTurn(names, async (name) => [name, await time("generate", seeded(name))]);
    return Object.fromEntries(rows);
  };
  await time("generate", [{ band: "Hard", seed: 0 }]);
  return {
    band: await each("band", Object.keys(starters)),
    technique: await each(
      "technique",
      practice.map(({ technique }) => technique),
    ),
  };
}
