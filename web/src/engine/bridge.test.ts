import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Bridge, EngineError, type FromWorker } from "./bridge";

class FakeWorker {
  onmessage: ((event: { data: FromWorker }) => void) | null = null;
  asked: string[] = [];
  terminate = vi.fn();
  postMessage = ({ json }: { json: string }) => this.asked.push(JSON.parse(json).request.text);
  say = (data: FromWorker) => this.onmessage?.({ data });
  answer = (reply: object) => this.say({ type: "answer", json: JSON.stringify(reply) });
}

let workers: FakeWorker[];
let bridge: Bridge;

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, "warn").mockImplementation(() => {});
  workers = [];
  bridge = new Bridge(() => workers[workers.push(new FakeWorker()) - 1] as unknown as Worker);
});
afterEach(() => vi.useRealTimers());

test("calls that someone waits for go first, and withdrawn ones never go", async () => {
  const controller = new AbortController();
  void bridge.call("read", { text: "later" }, { background: true });
  const withdrawn = bridge.call("read", { text: "never" }, { signal: controller.signal });
  const refused = bridge.call("read", { text: "now" });
  controller.abort();
  workers[0].say({ type: "ready" });
  workers[0].answer({ error: "80 cells" });
  await expect(withdrawn).rejects.toHaveProperty("name", "AbortError");
  await expect(refused).rejects.toEqual(new EngineError("80 cells"));
  expect(workers[0].asked).toEqual(["now", "later"]);
});

test("a dead worker is replaced, and its call is made again", async () => {
  const call = bridge.call("read", { text: "a" });
  workers[0].say({ type: "ready" });
  workers[0].say({ type: "died", cause: "out of memory" });
  workers[1].say({ type: "ready" });
  workers[1].answer({ result: "done" });
  expect([await call, workers[1].asked]).toEqual(["done", ["a"]]);
  expect(workers[0].terminate).toHaveBeenCalled();
});

test("a worker that is killed without a word is missed, and restarted unasked", () => {
  const released: (() => void)[] = [];
  const request = async (_lock: string, granted: () => void) => released.push(granted);
  vi.stubGlobal("navigator", { locks: { request } });
  bridge.start();
  workers[0].say({ type: "alive", lock: "first" });
  workers[0].say({ type: "ready" });
  released[0]();
  vi.runAllTimers();
  workers[1].say({ type: "ready" });
  released[0](); // news of a worker that has been replaced changes nothing
  expect([workers.length, bridge.state.value]).toEqual([2, "ready"]);
});

test("an engine that cannot load is given up on, until the next call", async () => {
  const call = bridge.call("read", { text: "a" });
  workers[0].say({ type: "died", cause: "offline" });
  workers[1].say({ type: "died", cause: "offline" });
  await expect(call).rejects.toThrow("could not run");
  expect([workers.length, bridge.state.value]).toEqual([2, "stopped"]);
  void bridge.call("read", { text: "b" });
  expect(workers).toHaveLength(3);
});

test("long background work gives way to a waiting user, and is done afterwards", () => {
  void bridge.call("read", { text: "long" }, { background: true });
  workers[0].say({ type: "ready" });
  void bridge.call("read", { text: "urgent" });
  vi.runAllTimers();
  workers[1].say({ type: "ready" });
  workers[1].answer({ result: null });
  expect(workers[1].asked).toEqual(["urgent", "long"]);
});
