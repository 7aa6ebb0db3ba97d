import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./scripts/browsers.js";

// A page lives for seconds, so optimising its WebAssembly or starting helpers for it never pays.
const args = [
  ...CHROMIUM.args,
  "--js-flags=--liftoff-only --wasm-lazy-validation --single-threaded-gc",
  "--disable-audio-output",
  "--in-process-gpu",
];

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: 3, // on two cores, since a test spends some of its time waiting
  forbidOnly: true,
  retries: 1, // a test that passes only then is listed as flaky
  reporter: "dot",
  // Generous, for a busy machine. No test measures time; bench/studio.py does.
  timeout: 240_000,
  expect: { timeout: 90_000 },
  use: {
    launchOptions: { ...CHROMIUM, args },
    viewport: { width: 1366, height: 768 },
    deviceScaleFactor: 0.5, // the same layout, with a quarter of the pixels to paint
    serviceWorkers: "block",
    reducedMotion: "reduce",
  },
});
