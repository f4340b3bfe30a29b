// Installing, working with no network, and updating.

import { createHash } from "node:crypto";
import { expect, PUZZLE, test } from "./player.mjs";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const digest = (file) => createHash("sha256").update(file).digest("base64");
const isNew = (page) => page.locator("html[data-new]").count();

/** Publishes a version whose page is marked. If it is not `whole`, only its service worker is. */
function release({ files }, { whole }) {
  const [page, worker] = [files.get(""), String(files.get("service-worker.js"))];
  const next = Buffer.from(String(page).replace("<html", "<html data-new"));
  const script = worker.replace(digest(page), digest(next)).replace('"version":"', '"version":"2');
  files.set("service-worker.js", Buffer.from(script));
  if (whole) files.set("", next);
}

const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing") await new Promise((done) => setTimeout(done, 50));
    return installing?.state;
  });

test("the browser finds nothing against installing it", async ({ player, page }) => {
  await player.open();
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter((it) => it.errorId !== "in-incognito")).toEqual([]);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  expect([errors, manifest.startUrl]).toEqual([[], player.site.address]);
});

test("with the host gone, it opens, hints and prints", async ({ player, page }) => {
  await player.open();
  await controlled(page);
  player.site.stop();
  await page.goto("about:blank");
  await player.open(PUZZLE);
  await player.use("Hint");
  await player.sees("fits only once");
  expect(String(await player.download("Menu", "Print", "Save as PDF…"))).toMatch(/^%PDF/);
});

test("the first puzzle needs only the first module, and a hint says what is missing", async ({
  player,
}) => {
  const [name, file] = [...player.site.files].find(([name]) => name.includes("later"));
  player.site.files.delete(name);
  await player.open();
  await player.use("Hint");
  await player.sees("could not be fetched");
  player.site.files.set(name, file);
  await player.use("Dismiss", "Hint");
  await player.sees("fits only once");
});

test("an update waits to be asked for, and for other tabs, and keeps the game", async ({
  player,
  page,
}) => {
  await player.open(PUZZLE);
  await controlled(page);
  release(player.site, { whole: true });
  expect(await lookForUpdate(page)).toBe("installed");
  await player.use("3");
  const other = await (await player.otherTab()).open();
  expect([await isNew(page), await isNew(other.page)]).toEqual([0, 0]);
  await player.use("Menu", "Update");
  await player.sees("Close Ninefold's other tabs");
  await other.page.close();
  await player.use("Update");
  await expect.poll(() => isNew(page).catch(() => 0)).toBe(1);
  await player.has("r1c1", "3");
});

test("a version that is half uploaded is not installed", async ({ player, page }) => {
  await player.open();
  await controlled(page);
  release(player.site, { whole: false });
  expect(await lookForUpdate(page)).toBe("redundant");
});

test("a browser that cannot run the module is told so", async ({ player, page }) => {
  const [name] = [...player.site.files].find(([name]) => name.includes("ninefold_web_bg"));
  player.site.files.set(name, Buffer.from("not a module"));
  await page.goto(player.site.address);
  await expect(page.getByRole("alert")).toContainText("Ninefold could not start");
});
