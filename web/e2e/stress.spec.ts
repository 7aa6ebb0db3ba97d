/** A short stress run. `npm run stress` makes it a long one. */
import { stress } from "./stress/run";
import { expect, test } from "./studio";

const { STRESS_SEED = "1", STRESS_COUNT } = process.env;

test.use({ serviceWorkers: "allow", hasTouch: true, permissions: ["clipboard-write"] });

test("random actions lose no move and raise no error", async ({ page, address }) => {
  const count = Number(STRESS_COUNT ?? 200);
  const counts = await stress(page, address, Number(STRESS_SEED), count);
  if (STRESS_COUNT) console.log(counts);
  // Or the run was stuck somewhere, and showed nothing.
  expect(Math.min(counts.moves, counts["boards compared"])).toBeGreaterThan(count / 10 - 5);
});
