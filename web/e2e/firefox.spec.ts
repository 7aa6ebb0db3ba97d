/** One visit in a stock Firefox, and then a whole game and a solve with the server stopped. */
import { expect, test } from "@playwright/test";
import puppeteer, { type KeyInput, type Page } from "puppeteer-core";
import { FIREFOX } from "../scripts/browsers.js";
import { ninefold, serve } from "./python";
import { PUZZLE, SOLUTION } from "./studio";

test.skip(!FIREFOX.executablePath, "needs Firefox: sh tools/install_for_tests.sh firefox");

const CELL = "[role=gridcell]";

/** The few things that `Studio` does for Chromium which this test needs. */
class Player {
  constructor(readonly page: Page) {}

  texts = (selector: string) =>
    this.page.$$eval(selector, (found) => found.map((one) => one.ariaLabel ?? one.textContent));
  text = (selector: string) => expect.poll(async () => (await this.texts(selector)).join("\n"));
  emptyCells = async () =>
    (await this.texts(CELL)).flatMap((name, cell) => (name?.includes("empty") ? cell : []));

  async click(...names: string[]) {
    for (const name of names) {
      await this.page.locator(`::-p-aria([name="${name}"][role="button"])`).click();
    }
  }

  clickCell = async (cell: number) => (await this.page.$$(CELL))[cell].click();

  async press(key: string, modifier?: KeyInput) {
    if (modifier) await this.page.keyboard.down(modifier);
    await this.page.keyboard.press(key as KeyInput);
    if (modifier) await this.page.keyboard.up(modifier);
  }

  async fillByPointer(cells: number[]) {
    for (const cell of cells) {
      await this.clickCell(cell);
      await this.page.click(`.key-${SOLUTION[cell]}`);
    }
  }

  async fillByKeys(cells: number[]) {
    let cursor = cells[0];
    await this.clickCell(cursor);
    for (const cell of cells) {
      if (Math.floor(cell / 9) > Math.floor(cursor / 9)) {
        await this.press("ArrowDown");
        cursor += 9;
      }
      for (; cursor < cell; cursor++) await this.press("ArrowRight");
      for (; cursor > cell; cursor--) await this.press("ArrowLeft");
      await this.press(SOLUTION[cell]);
    }
  }
}

async function visitOnce(page: Page): Promise<string> {
  const server = await serve();
  try {
    await page.goto(`${server.address}#p=${PUZZLE}`);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    return server.address;
  } finally {
    await server.stop();
  }
}

async function playToTheEnd(player: Player) {
  await player.click("Hint", "Show me", "Apply");
  await player.clickCell(79);
  await player.press("Digit3", "Shift");
  await player.press("Digit4", "Control");
  await player.page.reload();
  await player.text(CELL).toContain("Row 9, column 8, empty, marks 3, centre marks 4");
  const empty = await player.emptyCells();
  await player.fillByPointer(empty.slice(0, 8));
  await player.fillByKeys(empty.slice(8));
  await player.text("dialog").toMatch(/Solved.*From hints: 1/);
}

async function solveAsNatively(player: Player, address: string) {
  const { puzzle } = ninefold("generate", "--band", "extreme", "--seed", "1");
  const native = ninefold("solve", puzzle);
  await player.page.goto(`${address}#/solver`);
  await player.page.locator("textarea").fill(puzzle);
  await player.click("Solve");
  await player.text("h1").toBe(`${native.band}, score ${native.score}`);
  const steps = native.steps.map((step: { notation: string }) => step.notation);
  await player.text("[aria-label=Steps] button").toBe(steps.join("\n"));
}

test("Firefox plays, hints, saves and solves as the native engine does, offline", async () => {
  const browser = await puppeteer.launch({ ...FIREFOX, timeout: 120_000 });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    await page.setViewport({ width: 1366, height: 768 });
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const address = await visitOnce(page);
    await playToTheEnd(new Player(page));
    await solveAsNatively(new Player(page), address);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
