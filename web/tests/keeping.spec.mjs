// Nothing is lost.

import { expect, PUZZLE, test } from "./player.mjs";

test("a move in the last instant before a reload is kept", async ({ player, page }) => {
  await player.open(PUZZLE);
  await Promise.all([
    page.waitForEvent("load"),
    page.evaluate(() => {
      for (const key of ["3", "ArrowRight", "7"])
        document.dispatchEvent(new KeyboardEvent("keydown", { key }));
      location.reload();
    }),
  ]);
  await player.has("r1c2", "7");
  await player.use("Undo");
  await player.has("r1c2", "empty");
  expect(await player.stored()).toHaveLength(1);
});

test("a game and a draft outlast a killed tab", async ({ player, page }) => {
  await player.open(PUZZLE);
  await player.use("3", "Menu", "Enter a puzzle", "5");
  await expect.poll(() => player.stored("drafts")).toHaveLength(1);
  const session = await page.context().newCDPSession(page);
  session.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
  const next = await (await player.otherTab()).open();
  await next.has("r1c1", "given 5");
  await next.use("Later");
  await next.has("r1c1", "3");
});

test("two tabs share one game and their settings", async ({ player }) => {
  await player.open(PUZZLE);
  await player.use("3");
  const other = await (await player.otherTab()).open();
  await other.use("r1c2", "7", "Menu", "Settings", "Dark");
  await player.has("r1c2", "7");
  await expect(player.page.locator("html")).toHaveCSS("color-scheme", "dark");
  await player.use("r1c5", "9");
  await other.has("r1c5", "9");
  expect(await player.stored()).toHaveLength(1);
});

test("two tabs that miss each other's moves end with a game each", async ({ player, context }) => {
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
    addEventListener("focus", (event) => event.stopImmediatePropagation(), true);
  });
  await player.open(PUZZLE);
  await player.use("3");
  const other = await (await player.otherTab()).open();
  await other.use("r1c2", "7");
  await other.kept("r1c2");
  await player.use("r1c5", "9");
  await player.kept("r1c5");
  await player.kept("r1c2");
});

test("when storage is full the player is told, and the game is kept once it is not", async ({
  player,
  page,
}) => {
  await player.open(PUZZLE);
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await player.use("3");
  await player.sees("the browser's storage is full");
  expect(String(await player.download("Menu", "Back up"))).toContain("r1c1");
  await page.evaluate(() => Object.assign(IDBObjectStore.prototype, { put: window.put }));
  await player.use("Dismiss", "r1c2", "7");
  await player.kept("r1c1");
  await expect(page.getByText("not being kept")).toHaveCount(0);
});

test("moves that full storage refused outlast a reload, and are kept once there is room", async ({
  player,
  page,
  context,
}) => {
  await player.open(PUZZLE);
  await context.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (!sessionStorage.hasRoom) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, args);
    };
  });
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await player.use("3");
  await page.reload();
  await player.has("r1c1", "3");
  await page.evaluate(() => sessionStorage.setItem("hasRoom", "yes"));
  await page.reload();
  await player.kept("r1c1");
  expect(await player.stored()).toHaveLength(1);
});

test("with all storage refused, games are played and listed all the same", async ({
  player,
  context,
}) => {
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
  });
  await player.open(PUZZLE);
  await player.sees("the browser refuses its storage");
  await player.use("3", "Menu", "New game");
  await player.sees("Beginner Sudoku");
  await player.use("Menu", "Recent games", /^Shared puzzle/);
  await player.has("r1c1", "3");
  await player.download("Menu", "Back up");
  await player.sees("It lacks any games from before");
});

test("a damaged entry is left as it is, and the other games open", async ({ player, page }) => {
  await player.open(PUZZLE);
  await player.use("3");
  await page.evaluate(async () => {
    const request = indexedDB.open("ninefold");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const transaction = request.result.transaction(["games", "settings"], "readwrite");
    transaction
      .objectStore("games")
      .put({ text: '{"format": "nin', changed: Date.now() + 1e7 }, "cut");
    transaction.objectStore("games").put(17, "odd");
    transaction.objectStore("settings").put({ text: 4 }, "settings");
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  });
  await player.open();
  await player.sees("A kept game was left as it is");
  await player.use("Dismiss", "Menu", "Recent games");
  await expect(page.getByText("Cannot be opened")).toHaveCount(2);
  await player.use(/^Shared puzzle/);
  await player.has("r1c1", "3");
  expect(await player.stored()).toContain('{"format": "nin');
});

test("after a panic the game starts again from the last move", async ({
  player,
  page,
  context,
}) => {
  // A panic is a trap in one of the module's functions.
  await context.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports");
    Object.defineProperty(WebAssembly.Instance.prototype, "exports", {
      get() {
        const exports = { ...get.call(this) };
        const name = Object.keys(exports).find((it) => it.startsWith("game_update"));
        const update = exports[name];
        let hasTrapped = false;
        exports[name] = (...args) => {
          [hasTrapped, window.trap] = [hasTrapped || window.trap, false];
          if (hasTrapped) throw new WebAssembly.RuntimeError("unreachable");
          return update(...args);
        };
        return exports;
      },
    });
  });
  await player.open(PUZZLE);
  await player.use("3");
  await page.evaluate(() => Object.assign(window, { trap: true }).name);
  await player.use("r1c2");
  await player.sees("started again from your last move");
  await player.has("r1c1", "3");
  await player.use("Dismiss", "r1c2", "7");
  await player.kept("r1c2");
  expect(await player.stored()).toHaveLength(1);
});
