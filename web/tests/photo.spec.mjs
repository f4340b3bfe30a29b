// From a picture to a game.

import { readFileSync } from "node:fs";
import { expect, ninefold, PUZZLE, test } from "./player.mjs";

function picture(puzzle) {
  const file = test.info().outputPath("picture.png");
  ninefold(["print", "--width", "600", "-o", file], puzzle);
  return readFileSync(file);
}

test("a picture is shown beside its reading, and played", async ({ player, page, context }) => {
  const fetched = [];
  context.on("request", (request) => fetched.push(request.url()));
  await player.open();
  await page.evaluate(() => navigator.serviceWorker.ready);
  expect(fetched.join()).not.toContain("photo_bg");

  await player.choose("Import", "picture.png", picture(PUZZLE));
  await player.sees("Compare the board with the picture");
  expect(fetched.join()).toContain("photo_bg");
  await expect(page.locator(".photo canvas")).toBeInViewport({ ratio: 1 });
  await player.use("Play");
  await player.has("r1c3", "given 8");
  await player.has("r9c7", "given 7");
  await expect(page.locator(".photo")).toHaveCount(0);
});

test("a damaged picture gets a message", async ({ player }) => {
  await player.open(PUZZLE);
  await player.choose("Import", "picture.png", picture(PUZZLE).subarray(0, 999));
  await player.sees("The picture is damaged");
  await player.has("r1c3", "given 8");
});
