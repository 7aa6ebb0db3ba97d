// The long run of e2e/stress.spec.ts: `npm run stress -- --seed 7 --count 10000`.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { runnerImport } from "vite";
import { CHROMIUM } from "./browsers.js";

const { seed, count } = parseArgs({
  options: { seed: { type: "string", default: "1" }, count: { type: "string", default: "10000" } },
}).values;
if (![seed, count].every((number) => /^\d{1,9}$/.test(number))) {
  console.error("--seed and --count take whole numbers.");
  process.exit(2);
}

// Outside Playwright's test runner, which gets slower with every call that it records.
const load = async (file) =>
  (await runnerImport(fileURLToPath(new URL(file, import.meta.url)))).module;
const { serve } = await load("../e2e/python.ts");
const { BROWSER_SETTINGS, stress } = await load("../e2e/stress/run.ts");

const server = await serve();
const browser = await chromium.launch(CHROMIUM);
const page = await browser.newPage(BROWSER_SETTINGS);
try {
  const counts = await stress(page, server.address, Number(seed), Number(count));
  console.log(`${count} actions of seed ${seed} lost no move and raised no error.`, counts);
} catch (error) {
  const path = `test-results/stress-${seed}.png`;
  console.error(error, `\nThe page is shown in web/${path}.`);
  process.exitCode = 1;
  await page.screenshot({ path });
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
