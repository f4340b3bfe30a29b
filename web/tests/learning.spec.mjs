import { expect, PUZZLE, SOLUTION, test } from "./player.mjs";

async function win(player) {
  for (const [index, digit] of [...SOLUTION].entries()) {
    if (PUZZLE[index] !== "0") continue;
    await player.use(`r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`);
    await player.page.keyboard.press(digit);
  }
  await player.sees("You have 1 Gentle win.");
}

test("a lesson leads to a drill, which answers each move", async ({ player, page }) => {
  await player.open(PUZZLE);
  await player.use("Menu", "Lessons", /^The Rules/);
  await player.sees("Each row has every digit once.");
  while (await page.getByRole("button", { name: "Next", exact: true }).isVisible()) {
    await player.use("Next");
  }
  await player.use("Try one", "Hint", "Tell me more", "Tell me more");
  const proof = await page.locator(".Lead").innerText();
  const [, cell, digit] = proof.match(/So (r\dc\d) is (\d)/);
  await player.use("Close", cell);
  await page.keyboard.press(String((digit % 9) + 1));
  await player.sees(/^No: /);
  await page.keyboard.press(digit);
  await player.use("Next drill");
  await player.sees("Full House, drill 2");
  await player.use("Leave");
  await player.sees("Shared puzzle");
  expect(await player.stored()).toHaveLength(1);
});

test("the daily puzzle goes by the date on the player's clock", async ({ player, page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 29, 23, 30));
  await player.open();
  await player.use("Menu", "Daily puzzle", /^Gentle/);
  await player.sees("Gentle Daily, 29 Dec");
  await player.use("Menu", "Daily puzzle", "The month before", /^3 November/, /^Killer/);
  await player.sees("Killer Daily, 3 Nov");
});

test("a win is counted in every tab, and outlasts its game", async ({ player, page }) => {
  await player.open(PUZZLE);
  await win(player);
  await player.use("New game");
  await player.sees("Beginner Sudoku");
  await player.use("Menu", "Recent games", "Delete Shared puzzle");
  await expect.poll(() => player.stored()).toHaveLength(1);
  await player.use("Undo delete");
  await expect.poll(() => player.stored()).toHaveLength(2);
  await player.use("Delete Shared puzzle");
  await expect.poll(() => player.stored()).toHaveLength(1);
  await page.reload();
  for (const tab of [player, await (await player.otherTab()).open()]) {
    await tab.use("Menu", "Progress");
    await tab.sees(/^1 won · best/);
  }
});

test("a size and a variant are picked by their pictures", async ({ player }) => {
  await player.open();
  await player.use("Start a new game", /^Classic/, "6×6", /^Thermo/, /^Easy/);
  await player.sees("Easy 6×6 Thermo");
  await player.use("Hint", "Tell me more", "Tell me more");
  await player.sees(/So (r\dc\d is|remove)/);
});
