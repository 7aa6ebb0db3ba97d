/** The hands and eyes of the stress test. Whatever it does is followed by a look, for the ledger. */
import { ok } from "node:assert";
import { setTimeout as pause } from "node:timers/promises";
import type { Page } from "@playwright/test";
import type { Device, Point } from "./device";
import type { Dice } from "./dice";
import { Ledger, type Reach } from "./ledger";
import type { Sight } from "./probes";
import { isDrawing, isPaused, say } from "./reading";

const PATIENCE_MS = 90_000;
/** Until their code has loaded, nothing shows that these dialogs are taking the keys. */
const LATE_DIALOGS = ["Past dailies", "Your record", "Solve order"];

export class Player {
  readonly ledger = new Ledger();
  sight!: Sight;

  constructor(
    readonly page: Page,
    readonly device: Device,
    readonly dice: Dice,
  ) {}

  async look(reach: Reach = "nothing"): Promise<Sight> {
    this.sight = await this.device.probe("look", this.sight?.game.id);
    this.ledger.record(this.sight, reach);
    if (LATE_DIALOGS.some((name) => this.sight.clicked.includes(say(this.sight, name)))) {
      await this.page.waitForSelector("dialog[open]", { timeout: 5000 }).catch(() => {});
      return this.look();
    }
    ok(!this.sight.text.includes("Ninefold has a bug"), this.sight.text);
    return this.sight;
  }

  async until(holds: (sight: Sight) => boolean, what: string): Promise<void> {
    for (const began = Date.now(); !holds(await this.look()); await pause(60)) {
      ok(Date.now() - began < PATIENCE_MS, `Waited in vain for ${what}.`);
    }
  }

  /** The page marks the engine's state once its dialogs have loaded. */
  started = () => this.page.waitForSelector("html[data-engine]", { timeout: PATIENCE_MS });

  storedGames = () => this.device.probe("storedGames");

  async audit(): Promise<void> {
    await this.look();
    this.ledger.audit(await this.storedGames());
  }

  async press(key: string, reach?: Reach): Promise<Sight> {
    await this.device.type(key);
    return this.look(reach);
  }

  /** Clicks any control whose name begins so, if there is one. */
  async click(name = "", fraction = this.dice.fraction()): Promise<void> {
    const place = await this.device.probe("control", fraction, name && say(this.sight, name));
    if (place) await this.device.dragMouse([place]);
    await this.look("log");
  }

  /** Places on the screen for cells, or none if no board is showing. */
  async placesOf(cells: number[]): Promise<Point[]> {
    const box = await this.device.probe("boardBox");
    const along = (index: number) => (index + 0.2 + 0.6 * this.dice.fraction()) / 9;
    if (!box) return [];
    return cells.map((cell) => ({
      x: box.x + box.width * along(cell % 9),
      y: box.y + box.height * along(Math.floor(cell / 9)),
    }));
  }

  async select(cell: number): Promise<void> {
    await this.device.dragMouse(await this.placesOf([cell]));
    await this.look("log");
  }

  async goTo(hash: string): Promise<void> {
    await this.page.evaluate((hash) => (location.hash = hash), hash);
    await this.look();
  }

  /** Leaves whatever keeps keys from the board. */
  async backToBoard(): Promise<void> {
    for (let tries = 0; this.sight.hasDialog && tries < 3; tries++) await this.press("Escape");
    if (!this.sight.isPlayScreen) await this.goTo("#/play");
    if (isPaused(this.sight)) await this.press("KeyP");
    if (this.sight.hasAdvice) await this.press("Escape");
    if (isDrawing(this.sight)) await this.press("Escape");
  }
}
