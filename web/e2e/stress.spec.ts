/** A short stress run. `npm run stress` makes a long one. */
import { BROWSER_SETTINGS, stress } from "./stress/run";
import { test } from "./studio";

test.use(BROWSER_SETTINGS);

test("random actions lose no move and raise no error", async ({ page, address }) => {
  await stress(page, address, 1, 100);
});
