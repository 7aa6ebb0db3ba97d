/** The guide: in the app, and as the plain pages of a static site. */
import { existsSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import axe from "axe-core";
import { python, serve } from "./python";
import { expect, PUZZLE, SOLUTION, Studio, test } from "./studio";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name }).first();
const sentences = (page: Page) => page.locator(".walk li > label:visible");
const layers = (page: Page) => page.locator(".walk .layer:visible");

async function walkThrough(page: Page) {
  const total = await sentences(page).count();
  expect(total).toBeGreaterThan(2);
  await page.getByText("Walk through it").click();
  await expect(sentences(page)).toHaveText([/The pivot/]);
  await expect(layers(page)).toHaveCount(1);
  await page.locator(".turn:visible").getByText("Next").click();
  await page.keyboard.press("ArrowRight");
  await expect(layers(page)).toHaveCount(3);
  await page.keyboard.press("ArrowLeft");
  await expect(layers(page)).toHaveCount(2);
  await expect(sentences(page)).toHaveCount(1);
}

async function expectUsable(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.locator("html").evaluate((e) => e.scrollWidth - e.clientWidth)).toBe(0);
}

test.describe("in the app", () => {
  test.use({ serviceWorkers: "allow", viewport: { width: 360, height: 640 } });

  test("offline, an article is found, walked through, played, opened and practised", async ({
    page,
  }) => {
    const server = await serve();
    const studio = new Studio(page, server.address);
    try {
      await studio.open("");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    } finally {
      await server.stop();
    }
    await studio.click("Menu");
    await studio.dialog.getByRole("link", { name: "Guide" }).click();
    await page.getByRole("searchbox").fill("bent triple");
    await expect(page.locator(".entries b").first()).toHaveText("XY-Wing");
    await expectUsable(page);
    await link(page, /^XY-Wing/).click();
    await expect(page).toHaveTitle("XY-Wing · Ninefold");
    await expectUsable(page);
    await walkThrough(page);
    const notation = await page.locator(".notation").innerText();

    await link(page, "pincers").click();
    await expect(page.getByRole("heading", { name: "Pincer" })).toBeInViewport();
    await page.goBack();

    await link(page, "Open in the solver").click();
    await expect(page.getByText(notation).first()).toBeAttached();
    await expect(studio.board).toBeVisible();
    await page.goBack();

    await link(page, "Play from here").click();
    await expect(studio.board).toBeVisible();
    await expect(page).toHaveTitle("Ninefold");
    await page.goBack();

    await link(page, "Practise").click();
    await expect(studio.board).toBeVisible();
    await expect(studio.title).toHaveText("XY-Wing");
  });
});

// Nothing is ruled out in its example, and an easier step exists there.
test("an example is played with its candidates, and Hint teaches it", async ({ studio, page }) => {
  await page.goto(`${studio.address}#/guide/mutant-x-wing`);
  const name = await studio.title.innerText();
  await link(page, "Play from here").click();
  await expect(studio.board).toBeVisible();
  await expect(page.getByRole("gridcell", { name: /empty$/ })).toHaveCount(0);
  await studio.click("Hint", "Name the technique");
  await expect(studio.advice.getByRole("heading")).toContainText(name);
});

test("Back and Forward return to the reader's place", async ({ studio, page }) => {
  const top = () => page.evaluate(() => Math.round(scrollY));
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${studio.address}#/guide/`);
  const places: number[] = [];
  async function follow(name: string | RegExp) {
    await link(page, name).scrollIntoViewIfNeeded();
    places.push(await top());
    await link(page, name).click();
  }
  await follow(/^XY-Wing/);
  await page.getByText("Walk through it").click();
  await follow("XYZ-Wing");
  await expect(studio.title).toHaveText("XYZ-Wing");
  await expect.poll(top).toBe(0);
  await follow("Play from here");
  await expect(studio.board).toBeVisible();
  expect(Math.min(...places)).toBeGreaterThan(100);

  for (const at of [2, 1, 0]) {
    await page.goBack();
    await expect(studio.title).toHaveText(["Sudoku techniques", "XY-Wing", "XYZ-Wing"][at]);
    await expect.poll(top).toBe(places[at]);
  }
  await page.goForward();
  await expect.poll(top).toBe(places[1]);
  await expect(sentences(page)).toHaveText([/The pivot/]);
});

test("the contents show what the player has used unaided, and what to learn next", async ({
  studio,
  page,
}) => {
  await studio.open(`#p=.${SOLUTION.slice(1)}`);
  await studio.write("r1c1", `Digit${SOLUTION[0]}`);
  await expect(studio.dialog).toContainText("Full House");
  await page.goto(`${studio.address}#/guide/`);
  await expect(link(page, /^Full House/)).toContainText("Used unaided 1 time");
  await studio.click("Learn next");
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText("Still to learn");
  await expect(page.locator(".entries b")).toContainText(["XY-Wing", "Jellyfish"]);
});

const WRITE_SITE = `
from ninefold.cli.main import main
from ninefold.site import cards
cards.as_png = str.encode
main()`;

test("a static site works under a path, and its pages without scripts", async ({
  browser,
  address,
}, { outputDir }) => {
  // Its cards are left as SVG, since drawing them all is nine tenths of the work.
  python("-c", WRITE_SITE, "site", outputDir, "--jobs=1");
  const root = `${address}hosted/`;
  const failures: string[] = [];

  /** A browser to which the folder is a host like GitHub Pages, and nothing else exists. */
  async function visit(javaScriptEnabled: boolean) {
    const context = await browser.newContext({ javaScriptEnabled, serviceWorkers: "block" });
    await context.route("**", (route) => {
      const url = route.request().url();
      const file = path.join(outputDir, url.slice(root.length).replace(/(^|\/)$/, "$1index.html"));
      if (url.startsWith(root) && existsSync(file)) return route.fulfill({ path: file });
      failures.push(url);
      return route.fulfill({ status: 404, path: path.join(outputDir, "404.html") });
    });
    const page = await context.newPage();
    await page.goto(javaScriptEnabled ? `${root}p/${PUZZLE}/` : root, { waitUntil: "commit" });
    return page;
  }

  const plain = await visit(false);
  await link(plain, "Read the guide").click();
  await link(plain, /^XY-Wing/).click();
  await walkThrough(plain);
  await link(plain, "Rating").click();
  await expect(plain.getByRole("row", { name: "X-Wing Hard 140", exact: true })).toBeVisible();
  await plain.context().close();

  const studio = new Studio(await visit(true), root);
  await expect(studio.title).toHaveText("Your puzzle");
  await studio.expectGrid(PUZZLE);
  await studio.page.goto(`${root}guide/full-house/`);
  await link(studio.page, "Play from here").click();
  await expect(studio.title).toHaveText("Full House");
  expect(await studio.grid()).not.toBe(PUZZLE);
  await studio.page.context().close();
  expect(failures).toEqual([`${root}p/${PUZZLE}/`]);
});

test.describe("in German", () => {
  test.use({ locale: "de" });

  test("the privacy page is translated", async ({ studio, page }) => {
    await page.goto(`${studio.address}#/guide/privacy`);
    await expect(page.getByRole("heading", { name: "Was gesendet wird" })).toBeVisible();
  });
});

test("a variant's example is walked through, and is played under its rules", async ({
  page,
  studio,
}) => {
  await page.goto(`${studio.address}#/guide/common-peers`);
  await expect(page.getByText("Rules: anti-knight.")).toBeVisible();
  await page.getByText("Walk through it").click();
  await page.locator(".turn:visible").getByText("Next").click();
  await expect(sentences(page)).toHaveText([/a knight's move from/]);
  await expectUsable(page);
  await link(page, "Play from here").click();
  await studio.click("Hint", "Show me");
  await expect(studio.advice).toContainText("a knight's move from");
});

test("a rule is read about and practised, and so is a technique for its clues", async ({
  studio,
  page,
}) => {
  await page.goto(`${studio.address}#/guide/variants`);
  await link(page, /^Thermometers/).click();
  await expect(page.locator(".example")).toContainText("The thermometer from");
  await link(page, "Practise").click();
  await expect(studio.title).toHaveText(/^Thermo · /);

  await page.goto(`${studio.address}#/guide/hidden-cage`);
  await link(page, "Practise").click();
  await expect(studio.title).toContainText("Hidden Cage");
  await studio.click("Hint", "Name the technique");
  await expect(studio.advice).toContainText("Hidden Cage");
});
