// Measures the built site on a phone's screen, with the CPU slowed four times, or as often as
// the first argument says.

import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { host, launchOptions } from "../tests/host.mjs";

const [LOADS, TAPS, FINGER_DOWN_MS] = [9, 40, 80];
const SLOWDOWN = Number(process.argv[2] ?? 4);
const phone = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/** Runs in the page. */
function watch() {
  // The board is filled in an animation callback, so this task runs once that frame is painted.
  const painted = () => scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[aria-label*="given"]')) return;
    window.playable = painted();
    observer.disconnect();
  }).observe(document, { subtree: true, childList: true, attributes: true });

  // The browser's own measure, from a finger to the next frame on the screen: the worst of each tap.
  window.taps = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId: tap, duration } of list.getEntries()) {
      if (tap) window.taps.set(tap, Math.max(duration, window.taps.get(tap) ?? 0));
    }
  }).observe({ type: "event", durationThreshold: 16 });
}

/** Playwright's own waits and locators would add their listeners to the page, and so to the times. */
async function until(page, isDone, argument) {
  while (!(await page.evaluate(isDone, argument))) await pause(500);
}

/** Runs in the page. */
function press(label) {
  const button = [...document.querySelectorAll("button")].find((it) =>
    (it.ariaLabel ?? it.textContent).startsWith(label),
  );
  button?.click();
  return button !== undefined;
}

/** Runs in the page: the middles of empty cells and of keys, in turn. */
function targets(count) {
  const cells = [...document.querySelectorAll('[aria-label*="empty"]')].slice(0, count / 2);
  const keys = document.querySelectorAll(".key");
  const boxes = cells
    .flatMap((cell, index) => [cell, keys[index % 9]])
    .map((it) => it.getBoundingClientRect());
  return boxes.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
}

async function visit(browser, address) {
  const page = await browser.newPage(phone);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(watch);
  await page.goto(address);
  // Asking the page sooner would take its time.
  await pause(600 * SLOWDOWN);
  await until(page, () => window.playable);
  return page;
}

/** From the arrival of the last file that it needs. */
const startUp = async () => {
  const files = performance
    .getEntriesByType("resource")
    .filter((it) => /web_bg|page-/.test(it.name));
  return (await window.playable) - Math.max(...files.map((it) => it.responseEnd));
};

async function tapTimes(page) {
  const points = await page.evaluate(targets, TAPS);
  await page.evaluate(() => window.taps.clear());
  const session = await page.context().newCDPSession(page);
  for (const [x, y] of points) {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await pause(FINGER_DOWN_MS);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await pause(400);
  }
  // It reports nothing quicker than 16 ms.
  const times = await page.evaluate(() => [...window.taps.values()]);
  return points.map((_, index) => times[index] ?? 16);
}

function report(name, values) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
  console.log(
    `${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms (of ${sorted.length})`,
  );
}

const browser = await chromium.launch(launchOptions);

// The host withholds all that may come later, so what it has served is enough to play.
const lean = await host();
for (const name of lean.files.keys())
  if (/later|service-worker/.test(name)) lean.files.delete(name);
await (await visit(browser, lean.address)).close();
const bytes = [...new Map(lean.served).values()].reduce((sum, size) => sum + size);
console.log(`Fetched before the first puzzle: ${(bytes / 1000).toFixed(0)} kB with gzip`);
lean.stop();

const site = await host();
const starts = [];
for (let load = 0; load < LOADS; load += 1) {
  const page = await visit(browser, site.address);
  starts.push(await page.evaluate(startUp));
  await page.close();
}
report("Playable after the files arrive", starts);

const page = await visit(browser, site.address);
await until(page, () => !!navigator.serviceWorker.controller);
report("A tap shown, in a beginner's puzzle", await tapTimes(page));
for (const label of ["Start a new game", "Master"]) await until(page, press, label);
await until(page, () => document.title.startsWith("Master"));
await until(page, press, "Candidates");
await pause(2000);
report("A tap shown, with all candidates", await tapTimes(page));

await browser.close();
site.stop();
