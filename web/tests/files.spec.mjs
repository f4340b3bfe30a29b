// Files and links, checked against the command line.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import {
  expect,
  inRepository,
  KILLER,
  ninefold,
  PUZZLE,
  SOLUTION,
  test,
  X_WING,
} from "./player.mjs";

const solved = (input) => ninefold(["solve", "--to", "line"], input).trim();

test("a shared link opens in another tab and on the command line", async ({ player, page }) => {
  await player.open(PUZZLE);
  const share = async (what) => {
    await player.use("Menu", "Share", what, "Share link");
    await player.sees("The link is on the clipboard.");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await player.use("3");
  const [bare, begun] = [await share("The puzzle"), await share("With my progress")];
  expect(bare).toBe(`${player.site.address}#ninefold=${PUZZLE}`);
  expect([solved(bare), solved(begun)]).toEqual([SOLUTION, SOLUTION]);

  const stranger = await page.context().browser().newPage();
  await stranger.goto(begun);
  await expect(stranger.getByRole("gridcell", { name: "r1c1, 3" })).toBeVisible();
  expect(stranger.url()).toBe(player.site.address);
  await stranger.close();
});

test("a link opened over a game keeps that game", async ({ player }) => {
  await player.open(PUZZLE);
  await player.use("3");
  await player.open(X_WING);
  await player.sees("Your earlier game is kept.");
  await player.has("r1c1", "given 1");
  await player.use("Recent games", /^Shared puzzle .*37 of 81/);
  await player.has("r1c1", "3");
});

test("games go to and from the desktop's format", async ({ player }) => {
  const saved = readFileSync(
    inRepository("crates/ninefold/tests/samples/version-1.ninefold"),
    "utf8",
  );
  await player.open();
  await player.choose("Import", "old.ninefold", saved);
  await player.sees(JSON.parse(saved).title);
  const exported = await player.download("Menu", "Export", "Save as…");
  expect({ ...JSON.parse(exported), elapsed_ms: 0 }).toMatchObject({
    ...JSON.parse(saved),
    elapsed_ms: 0,
  });
  expect(solved(exported)).toBe(solved(saved));
});

test("a file in UTF-16 is dropped, and one of its puzzles picked", async ({ player, page }) => {
  await player.open();
  const bytes = [...Buffer.from(`\uFEFF${PUZZLE}\r\n${X_WING}\r\n`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "two.txt"));
    return data;
  }, bytes);
  await page.getByRole("grid").dispatchEvent("drop", { dataTransfer });
  await player.use(/^Puzzle 2 of 2/);
  await player.sees("two.txt, no. 2");
  await player.has("r1c1", "given 1");
});

test("a PDF is printed", async ({ player, page }) => {
  await player.open(PUZZLE);
  await player.use("Menu", "Print");
  await page.getByLabel("Title").fill("For Ann");
  const input = await player.download("Save as PDF…");
  expect(String(execFileSync("pdftotext", ["-", "-"], { input }))).toContain("For Ann");
});

test("a title and rules from a file stay text", async ({ player, page }) => {
  const markup = '<img src="x" onerror="alert(1)"><b id="injected">';
  await player.open();
  await player.paste(
    JSON.stringify({ ...JSON.parse(KILLER), title: markup, ruleset: `${markup} rules` }),
  );
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(markup);
  await player.use("Dismiss", "Rules and notices");
  await expect(page.getByRole("dialog")).toContainText(`${markup} rules`);
  await expect(page.locator("img, #injected")).toHaveCount(0);
});

test("a backup restores games and settings after the storage is cleared", async ({
  player,
  page,
}) => {
  await player.open(PUZZLE);
  await player.use("3", "Menu", "Settings", "Dark", "Close");
  const backup = await player.download("Menu", "Back up");
  await page.goto("about:blank");
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", {
    origin: new URL(player.site.address).origin,
    storageTypes: "all",
  });
  await player.open();
  await player.sees("Beginner Sudoku");
  await player.choose("Restore", "backup.json", backup);
  await player.use("Recent games", /^Shared puzzle/);
  await player.has("r1c1", "3");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});
