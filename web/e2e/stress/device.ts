/** Keys, mouse and finger, straight over Chromium's protocol: Playwright's own take thrice as long. */
import { setTimeout as pause } from "node:timers/promises";
import type { CDPSession } from "@playwright/test";

export type Point = { x: number; y: number };
type Probes = typeof probes;

const MODIFIERS = ["Alt", "Control", "Meta", "Shift"];
const KEY_NUMBERS: Record<string, number> = { Escape: 27 }; // a dialog closes by this alone

const bitsOf = (held: string[]) =>
  held.reduce((bits, one) => bits | (1 << MODIFIERS.indexOf(one)), 0);

export class Device {
  constructor(private readonly session: CDPSession) {}

  async probe<Name extends keyof Probes>(name: Name, ...given: Parameters<Probes[Name]>) {
    const call = `probes.${name}(...${JSON.stringify(given)})`;
    const expression = `(async () => JSON.stringify([await ${call}]))()`;
    const answer = await this.session.send("Runtime.evaluate", { expression, awaitPromise: true });
    if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.exception?.description);
    return JSON.parse(answer.result.value)[0] as Awaited<ReturnType<Probes[Name]>>;
  }

  /** Chords such as "Control+Alt+Digit4", one straight after another. */
  async type(...chords: string[]): Promise<void> {
    const events = chords.flatMap((chord) => {
      const held = chord.split("+");
      const code = held.pop() as string;
      const key = code.replace(/^(Key|Digit)(.)$/, (_, _kind, letter) => letter.toLowerCase());
      const pressed = { code, key, windowsVirtualKeyCode: KEY_NUMBERS[code] };
      return [
        { type: "rawKeyDown", ...pressed, modifiers: bitsOf(held) },
        { type: "keyUp", ...pressed },
      ] as const;
    });
    await Promise.all(events.map((event) => this.session.send("Input.dispatchKeyEvent", event)));
  }

  async dragMouse(path: Point[], held: string[] = [], clickCount = 1): Promise<void> {
    if (!path.length) return;
    const button = { button: "left", clickCount, modifiers: bitsOf(held) } as const;
    const events = [
      { type: "mousePressed", ...path[0] },
      ...path.slice(1).map((point) => ({ type: "mouseMoved", ...point }) as const),
      { type: "mouseReleased", ...path[path.length - 1] },
    ] as const;
    await Promise.all(
      events.map((event) => this.session.send("Input.dispatchMouseEvent", { ...button, ...event })),
    );
  }

  async dragFinger(path: Point[], holdMs = 0): Promise<void> {
    if (!path.length) return;
    for (const [index, point] of path.entries()) {
      const type = index ? "touchMove" : "touchStart";
      await this.session.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
    }
    await pause(holdMs);
    await this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}
