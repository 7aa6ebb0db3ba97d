/** The project's Python, run natively: the server, and the answers that the browser must match. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";

export const ROOT = path.resolve(import.meta.dirname, "../..");
const PYTHON = process.env.PYTHON ?? path.join(ROOT, ".venv/bin/python");
const env = { ...process.env, PYTHONPATH: path.join(ROOT, "src"), NINEFOLD_DATABASE: "sqlite://" };

export const python = (...args: string[]) =>
  execFileSync(PYTHON, args, { env, cwd: ROOT, encoding: "utf8", maxBuffer: 1e8, stdio: "pipe" });

/** The JSON that a module prints. */
export const printedBy = (module: string, ...args: string[]) =>
  JSON.parse(python("-m", module, ...args));

/** A command's `--json` answer. */
export const ninefold = (...args: string[]) => printedBy("ninefold", ...args, "--json");

export async function serve(): Promise<{ address: string; stop(): Promise<void> }> {
  const server = spawn(PYTHON, ["-m", "ninefold", "serve", "--port", "0", "--no-open"], { env });
  const exited = once(server, "exit");
  let said = "";
  const address = await new Promise<string>((resolve, reject) => {
    server.stderr.on("data", (text) => {
      said += text;
      const found = /http:\S+\/(?= )/.exec(said);
      if (found) resolve(found[0]);
    });
    exited.then(() => reject(new Error(said)), reject);
  });
  async function stop() {
    server.kill();
    await exited;
  }
  return { address, stop };
}
