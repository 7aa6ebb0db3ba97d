// How much is fetched, and how long it takes, before play and before the engine is ready.
import { inTurn, settledPage, times, timeUntil } from "./watching.js";

const PHONE = { width: 390, height: 664 };

/**
 * The bytes that a first visit has fetched when a move is made. Once the board is there, only its
 * fonts and pictures get through, which shows that the move needs nothing else.
 */
export async function bytesBeforePlay(page, address) {
  await page.route("**", async (route) => {
    const isShown = ["document", "font", "image"].includes(route.request().resourceType());
    if (isShown || !(await page.getByRole("grid").count())) await route.continue();
  });
  await page.goto(address, { waitUntil: "commit" });
  const cell = page
    .getByRole("gridcell")
    .filter({ hasNot: page.locator("text") })
    .first();
  await cell.click();
  await page.keyboard.press("Control+Alt+Digit1");
  await page.locator(".board .paint").waitFor();
  return page.evaluate(async () => {
    await document.fonts.ready;
    return performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0);
  });
}

export const downloads = (newPage, { languages }) =>
  inTurn(languages, async (locale) => {
    const page = await newPage({ locale });
    const bytes = await bytesBeforePlay(page, "./");
    await page.close();
    return bytes;
  });

export const slowVisits = (newPage, { runs, language }) =>
  inTurn(times(runs), async () => {
    const page = await newPage({ viewport: PHONE, locale: language });
    const device = await page.context().newCDPSession(page);
    await device.send("Network.enable");
    const line = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };
    await device.send("Network.emulateNetworkConditions", { offline: false, ...line });
    await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.goto("./", { waitUntil: "commit" });
    const playable = await timeUntil(page, "[role=grid]");
    await page.close();
    return playable;
  });

export async function cachedStarts(newPage, { runs }) {
  const page = await settledPage(newPage);
  return inTurn(times(runs), async () => {
    await page.reload({ waitUntil: "commit" });
    return timeUntil(page, "[data-engine=ready]");
  });
}
