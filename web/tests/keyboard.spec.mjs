import { expect, PUZZLE, SOLUTION, test, X_WING } from "./player.mjs";

async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("the keys write, select, undo and ask for hints, and the focus follows", async ({
  player,
  page,
}) => {
  await player.open(PUZZLE);
  await type(page, "Shift+Digit2 Control+Digit3 Alt+Digit1");
  await player.has("r1c1", "empty, notes 2, centre 3, red");
  await type(page, "ArrowRight 4 Control+z Space 7");
  await player.has("r1c2", "empty, notes 7");
  await expect(player.cell("r1c2")).toBeFocused();
  await type(page, "Shift+ArrowDown");
  await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(2);
  await type(page, "h");
  await player.sees("fits only once");
  await type(page, "Escape Control+Comma");
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await type(page, "Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(player.cell("r2c2")).toBeFocused();
});

test("a whole game is typed, and Tab and Enter reach the next", async ({ player, page }) => {
  await player.open(PUZZLE);
  for (const [index, digit] of [...SOLUTION].entries()) {
    if (PUZZLE[index] === "0") await type(page, digit);
    await type(page, index % 9 === 8 ? "ArrowRight ArrowDown" : "ArrowRight");
  }
  await player.sees("Solved!");
  await type(page, "Tab Tab Enter");
  await player.sees("Beginner Sudoku");
});

test("copy and paste use the clipboard", async ({ player, page }) => {
  await player.open(PUZZLE);
  await type(page, "Control+c");
  await player.sees("on the clipboard");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    PUZZLE.replaceAll("0", "."),
  );
  await page.evaluate((text) => navigator.clipboard.writeText(text), X_WING);
  await type(page, "Control+v");
  await player.has("r1c1", "given 1");
});

test("the browser keeps its own shortcuts", async ({ player, page }) => {
  await player.open(PUZZLE);
  const isTaken = (key) =>
    page.evaluate(
      (key) =>
        !document.body.dispatchEvent(
          new KeyboardEvent("keydown", { key, ctrlKey: true, bubbles: true, cancelable: true }),
        ),
      key,
    );
  for (const key of "ntrl0+-") expect(await isTaken(key), key).toBe(false);
  expect(await isTaken("z")).toBe(true);
});

test("the mouse drags, and adds cells with Ctrl", async ({ player, page }) => {
  await player.open(PUZZLE);
  await player.cell("r1c1").dragTo(player.cell("r1c2"));
  await player.cell("r9c9").click({ modifiers: ["Control"] });
  await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(3);
});
