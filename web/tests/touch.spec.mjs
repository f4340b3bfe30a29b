// Gestures that only a finger makes, and the layout at every size.

import { emptyGrid, expect, KILLER, ninefold, PUZZLE, test } from "./player.mjs";

async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return async (type, ...targets) => {
    const boxes = await Promise.all(targets.map((it) => it.boundingBox()));
    const touchPoints = boxes.map((it, id) => ({
      id,
      x: it.x + it.width / 2,
      y: it.y + it.height / 2,
    }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

test("a drag selects cells, and a double tap all of a digit", async ({ player, page }) => {
  await player.open(PUZZLE);
  const [touch, selected] = [await fingers(page), page.getByRole("gridcell", { selected: true })];
  await touch("touchStart", player.cell("r1c1"));
  for (const cell of ["r1c2", "r2c3"]) await touch("touchMove", player.cell(cell));
  await touch("touchEnd");
  await expect(selected).toHaveCount(3);
  await player.use("3");
  await player.has("r2c3", "empty, notes 3");
  await player.cell("r1c3").dblclick();
  await expect(selected).toHaveCount(PUZZLE.split("8").length - 1);
});

test("with a digit in hand a tap writes, a hold notes, and a pinch does neither", async ({
  player,
  page,
}) => {
  await player.open(PUZZLE);
  await player.use("Menu", "Settings");
  await page.getByLabel(/^Digit first/).check();
  await player.use("Close", "3");
  const touch = await fingers(page);
  await touch("touchStart", player.cell("r1c1"), player.cell("r5c5"));
  await touch("touchEnd");
  await touch("touchStart", player.cell("r1c2"));
  await player.has("r1c2", "empty, notes 3");
  await touch("touchEnd");
  await player.has("r1c1", "empty");
  await player.use("r1c1");
  await player.has("r1c1", "3");
});

test("a setter draws by drag and by tap, and a pinch draws nothing", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open(PUZZLE);
  await player.use("Menu", "Enter a puzzle", "Grid", "4", "Close", "Candidates", "Draw", "Thermo");
  const touch = await fingers(page);
  await touch("touchStart", player.cell("r1c1"));
  for (const cell of ["r1c2", "r1c4"]) await touch("touchMove", player.cell(cell));
  await touch("touchEnd");
  await player.has("r2c1", "empty, notes 3 4$");
  await player.use("r4c4", "r4c3", "Done", "Draw", "Killer cage");
  await touch("touchStart", player.cell("r2c1"), player.cell("r3c3"));
  await touch("touchEnd");
  await player.use("r3c3", "r3c4", "7", "r4c1", "4");
  await player.sees("One solution");

  await player.use("Share");
  const link = await page.locator(".quote").textContent();
  expect(ninefold(["solve", link]).replace(/\D/g, "")).toBe("1234341221434321");
  await player.use("Close");
  await page.reload();
  await player.sees("One solution");
  expect(JSON.parse(await player.stored("drafts")).puzzle.rules).toHaveLength(4);
  await player.use("Play");
  await player.sees("4×4, thermometer, killer cage");
});

test("two fingers zoom the board alone, and a tap still finds its cell", async ({
  player,
  page,
}) => {
  await player.open(PUZZLE);
  const boxes = () =>
    Promise.all([page.getByRole("grid"), page.locator(".keypad")].map((it) => it.boundingBox()));
  const [board, keys] = await boxes();
  const session = await page.context().newCDPSession(page);
  for (const [type, gap] of [
    ["touchStart", 40],
    ["touchMove", 60],
    ["touchMove", 80],
    ["touchEnd"],
  ]) {
    const touchPoints = gap
      ? [-gap, gap].map((by, id) => ({ id, x: 195 + by, y: board.y + 190 }))
      : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expect.poll(async () => (await boxes())[0].width / board.width).toBeCloseTo(2, 1);
  expect((await boxes())[1]).toEqual(keys);
  await player.use("r5c5", "1");
  await player.has("r5c5", "1");
});

test("the move that a hint points to can be made on the keypad", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open(PUZZLE);
  await player.use("Hint");
  await player.sees("fits only once");
  await player.use("r1c1", "3");
  await player.has("r1c1", "3");
});

const SCREENS = [
  [320, 568],
  [360, 640],
  [390, 844],
  [568, 320],
  [844, 390],
  [768, 1024],
  [1024, 768],
  [1920, 1080],
];

/** What is cut off by the screen, too small to press, or over the board. */
function faults(mayHideKeys) {
  const board = document.querySelector("[role=grid]").getBoundingClientRect();
  const { clientWidth, clientHeight, scrollWidth, scrollHeight } = document.documentElement;
  const found = scrollWidth > clientWidth || scrollHeight > clientHeight ? ["it scrolls"] : [];
  if (board.width < 0.6 * Math.min(clientWidth, clientHeight))
    found.push(`the board is ${board.width}`);
  for (const part of document.querySelectorAll("button, .Lead, .Message")) {
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    const name = part.ariaLabel ?? part.textContent;
    if (!part.checkVisibility({ visibilityProperty: true })) continue;
    // A message or a lesson may take the room of whole rows.
    if (mayHideKeys && part.closest(".pad") && left >= clientWidth) continue;
    if (Math.min(width, height) < 43.9) found.push(`${name} is ${width} by ${height}`);
    if (left < 0 || top < 0 || right > clientWidth || bottom > clientHeight)
      found.push(`${name} is cut off`);
    const isClear = left >= board.right || top >= board.bottom || bottom <= board.top;
    if (!isClear) found.push(`${name} covers the board`);
  }
  return found;
}

const FRONTS = {
  "a new game": async () => {},
  "a hint": (player) => player.use("Hint", "Tell me more", "Tell me more"),
  "a hint in 200% text": async (player) => {
    await player.page.evaluate(() =>
      document.documentElement.style.setProperty("font-size", "200%"),
    );
    await player.use("Hint", "Tell me more", "Tell me more");
  },
  "a game in 200% text": (player) =>
    player.page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%")),
  "a mistake": (player) => player.use("2", "Check", "Show me where"),
  "a draft": (player) => player.use("Menu", "Enter a puzzle", "1"),
  "a cage being drawn": (player) =>
    player.use("Menu", "Enter a puzzle", "Draw", "Killer cage", "r1c1", "r1c2", "9"),
  "a killer": (player) => player.paste(KILLER).then(() => player.use("Dismiss")),
  "16×16": (player) => player.paste(emptyGrid(16)).then(() => player.use("Dismiss")),
  "25×25": (player) => player.paste(emptyGrid(25)).then(() => player.use("Dismiss")),
};

for (const [name, reach] of Object.entries(FRONTS)) {
  test(`${name} fits every screen, with keys of 44 pixels`, async ({ player, page }) => {
    await reach(await player.open(PUZZLE));
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(() => page.evaluate(faults, /hint|mistake/.test(name)), `${width} by ${height}`)
        .toEqual([]);
    }
  });
}
