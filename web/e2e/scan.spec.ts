import { expect, PUZZLE, test } from "./studio";

test("a screenshot is sent once agreed, then corrected, solved and played", async ({
  studio,
  page,
}) => {
  // The studio's own board, with the first clue printed a second time in its row.
  const clue = PUZZLE.search(/\d/);
  const gap = PUZZLE.indexOf(".");
  const misprinted = [...PUZZLE].with(gap, PUZZLE[clue]).join("");
  await studio.open("#/enter");
  await page.getByLabel("Puzzle as text").fill(misprinted);
  await studio.expectGrid(misprinted);
  const bytes = [...(await studio.board.screenshot({ type: "jpeg" }))];

  const sent: string[] = [];
  page.on("request", (request) => request.method() === "POST" && sent.push(request.url()));
  await page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "a.jpg", { type: "image/jpeg" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, bytes);
  await expect(page.getByText(/Your picture is sent to .* Nothing is kept/)).toBeVisible();
  expect(sent).toEqual([]);

  await studio.click("Send and read");
  await studio.expectGrid(misprinted);
  await expect(studio.cell(`r1c${gap + 1}`)).toHaveAttribute("aria-label", /doubtful/);
  await expect(studio.button("Play")).toBeDisabled();

  await studio.write(`r1c${gap + 1}`, "Delete");
  await expect(studio.subtitle).toHaveText(/clues · \w+, score \d+/);
  await studio.click("Solve");
  await expect(studio.subtitle).toHaveText(/steps, all proved/);
  await page.goBack();
  await studio.click("Play");
  await expect(studio.title).toHaveText("Your puzzle");
  await studio.expectGrid(PUZZLE);
});

test.describe(() => {
  test.use({ engine: false });

  test("a file that is no picture is refused, and a static host says what is needed", async ({
    studio,
    page,
  }) => {
    await studio.open();
    await studio.transfer("drop", "not a picture", "image/png");
    await studio.click("Send and read");
    await expect(page.getByText("This is not a JPEG, PNG, WebP or HEIC picture.")).toBeVisible();

    await page.route("**/scan", (route) => route.fulfill({ status: 404 }));
    await page.reload();
    await expect(page.getByText(/Scanning needs a connection to a Ninefold server/)).toBeVisible();
    await expect(studio.button("Choose a picture")).toHaveCount(0);
  });
});
