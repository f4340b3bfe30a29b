// Playing, by finger on the phone and by mouse on the desktop.

import { expect, KILLER, ninefold, PUZZLE, test, X_WING } from "./player.mjs";

const nameOf = (index) => `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;

test("a first visit opens on a puzzle, which can be played to the win", async ({
  player,
  page,
}) => {
  await player.open();
  const words = await page
    .getByRole("gridcell")
    .evaluateAll((all) => all.map((it) => it.ariaLabel));
  const givens = words.map((it) => /given (\d)/.exec(it)?.[1] ?? "0");
  const solution = ninefold(["solve", "--to", "line"], givens.join(""));
  for (const [index, given] of givens.entries()) {
    if (given === "0") await player.use(nameOf(index), solution[index]);
  }
  await player.sees(/You finished in .*, with no hint/);
  await player.sees(/Best Beginner time: .*this game/);
  await player.use("New game", "Menu", "Recent games");
  await player.sees(/^Beginner · Solved · /);
});

test("marks, colours, erase, undo, conflicts and check", async ({ player }) => {
  await player.open(PUZZLE);
  await player.use("Note", "r1c1", "2", "7", "Centre", "3", "Colour", "Colour red");
  await player.has("r1c1", "empty, notes 2 7, centre 3, red");
  await player.use("Digit", "r1c2", "8");
  await player.has("r1c2", "8, in conflict");
  await player.use("Erase", "Undo", "Check");
  await player.sees("1 wrong digit");
  await player.use("Remove wrong digits", "Dismiss", "Candidates");
  await player.has("r1c2", "empty, notes 3 4 7");
});

test("a hint comes in stages, and leaves the board in sight", async ({ player, page }) => {
  await player.open(X_WING);
  await player.use("Hint");
  await player.sees("Try the 9s: find a box where 9 fits only once.");
  await player.use("Tell me more", "Tell me more");
  await player.has("r1c4", "empty, boxed");
  const [board, card] = [
    await page.getByRole("grid").boundingBox(),
    await page.locator(".Lead").boundingBox(),
  ];
  expect(card.y >= board.y + board.height || card.x >= board.x + board.width).toBe(true);
  await player.press(page.locator(".name", { hasText: "r3c7" }));
  await player.has("r3c7", "given 9, highlighted, lit");
  await player.use("Apply");
  await player.has("r1c4", "9");
});

test("levels, practice, the walk through, the solution and pause", async ({ player }) => {
  await player.open();
  await player.use("Start a new game", /^Master/);
  await player.sees("Master Sudoku");
  await player.use("Menu", "Practise", /^X-Wing/);
  await player.sees("X-Wing, drill 1");
  await player.use("Leave");
  await player.sees("Master Sudoku");
  await player.use("Menu", "Walk through", "Show the steps");
  await player.sees(/^1 of \d+: /);
  await player.use("Next", "Close", /^Pause/);
  await player.has("r1c1", "hidden");
  await player.use("r5c5", "Menu", "Solution", "Show it");
  await player.sees("This is the solution.");
});

test("a killer shows its combinations and rules", async ({ player }) => {
  await player.open();
  await player.paste(KILLER);
  await player.use("Dismiss");
  await player.has("r1c1", "empty. killer cage 20: r1c1");
  await player.use("Rules and notices");
  await player.sees("3+8+9");
});

test("a puzzle is typed in on the keypad", async ({ player }) => {
  await player.open();
  await player.use(
    "Menu",
    "Enter a puzzle",
    ...[...PUZZLE].map((it) => (it === "0" ? "Blank" : it)),
  );
  await player.sees("One solution");
  await player.use("Play");
  await player.sees("Entered puzzle");
  await player.has("r9c7", "given 7");
});

test("the back button closes one thing at a time, and then leaves", async ({ player, page }) => {
  await player.open(X_WING);
  await player.use("Hint");
  await player.sees("fits only once");
  await player.use("Menu", "Settings");
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await player.sees("fits only once");
  await page.goBack();
  await expect(page.locator(".Lead")).toBeHidden();
  await player.use("Menu", "Close");
  await expect.poll(() => page.evaluate(() => history.state?.depth)).toBeFalsy();
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("long work can be cancelled, and the game goes on meanwhile", async ({ player, page }) => {
  await player.open(PUZZLE);
  await player.use("Menu", "Print", "New puzzles", "Legend");
  await page.getByLabel("How many").fill("500");
  await player.use("Save as PDF…", "r1c1", "3");
  await player.has("r1c1", "3");
  const workers = page.workers();
  await player.use("Cancel");
  await player.sees("Nothing was written.");
  await expect.poll(() => workers.some((it) => !page.workers().includes(it))).toBe(true);
  await player.use("Dismiss", "Hint");
  await player.sees("fits only once");
});

test("a variant is dealt, and its hints teach its rule", async ({ player }) => {
  await player.open();
  await player.use("Menu", "Sizes and variants", "6×6");
  await player.press(player.page.getByRole("button", { name: /^Killer/ }));
  await player.press(player.page.getByRole("button", { name: /^Easy/ }));
  await player.sees("Easy 6×6 Killer");
  await expect(player.page.getByRole("gridcell")).toHaveCount(36);
  await player.use("Hint", "Tell me more", "Tell me more");
  await player.sees(/says that/);
});
