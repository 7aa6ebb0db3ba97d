// The long run of e2e/stress.spec.ts: `npm run stress -- --seed 7 --count 10000`.
import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";

const { seed, count } = parseArgs({
  options: { seed: { type: "string", default: "1" }, count: { type: "string", default: "10000" } },
}).values;
if (![seed, count].every((number) => /^\d{1,9}$/.test(number))) {
  console.error("--seed and --count take whole numbers.");
  process.exit(2);
}

const env = { ...process.env, STRESS_SEED: seed, STRESS_COUNT: count };
const options = ["--timeout=0", "--reporter=list", `--output=test-results/stress-${seed}`];
const run = spawnSync("playwright", ["test", "stress.spec.ts", ...options], {
  env,
  stdio: "inherit",
});
process.exit(run.status ?? 1);
