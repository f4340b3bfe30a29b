// A player at the page, who finds things by their roles and names.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { host } from "./host.mjs";

/** r1c1 is empty and allows 2, 3 and 7; r1c2 allows 3, 4 and 7; r1c3 is a given 8. */
export const PUZZLE =
  "008100500960080000050036098007069012006807300810450600420670080000040063005008700";
export const SOLUTION =
  "378194526964285137152736498547369812296817354813452679421673985789541263635928741";
/** The hardest step that it needs is an X-Wing. */
export const X_WING =
  "102000080009600000050001900070030002803796504900010070004200050000009200030000809";

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const KILLER = readFileSync(inRepository("puzzles/killer.json"), "utf8");

export const emptyGrid = (size) =>
  `${". ".repeat(size)}\n`.repeat(size - 1) +
  Array.from({ length: size }, (_, at) => at + 1).join(" ");

/** Runs the command line, which `.ci/web` builds. */
export const ninefold = (args, input) =>
  execFileSync(process.env.NINEFOLD ?? inRepository("target/debug/ninefold"), args, {
    input,
  }).toString();

export class Player {
  constructor(page, site, hasTouch) {
    Object.assign(this, { page, site, hasTouch });
  }

  async open(puzzle) {
    await this.page.goto(this.site.address + (puzzle ? `#ninefold=${puzzle}` : ""));
    await this.page.getByRole("gridcell", { name: /given/ }).first().waitFor();
    return this;
  }

  async otherTab() {
    return new Player(await this.page.context().newPage(), this.site, this.hasTouch);
  }

  cell(name) {
    return this.page.getByRole("gridcell", { name: new RegExp(`^${name},`) });
  }

  press(target) {
    return this.hasTouch ? target.tap() : target.click();
  }

  /** Presses cells and buttons in turn. A digit stands for its key. */
  async use(...names) {
    for (const name of names) {
      const key = /^\d+$/.test(name) ? new RegExp(`^${name}(,|$)`) : name;
      const button = this.page.getByRole("button", { name: key, exact: true, disabled: false });
      // What a dialog covers is inert, though it has the same roles.
      const front = this.page.locator("dialog[open] *, body:not(:has(dialog[open])) *");
      await this.press(/^r\d+c\d+$/.test(name) ? this.cell(name) : button.and(front).first());
      // A button may reload the page, which ends the wait.
      await this.page.evaluate(() => new Promise(requestAnimationFrame)).catch(() => {});
    }
  }

  async paste(text) {
    await this.use("Menu", "Paste");
    await this.page.getByRole("textbox").fill(text);
    await this.use("Open");
  }

  async choose(command, name, contents) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.use("Menu", command),
    ]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  async download(...names) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.use(...names)]);
    return readFileSync(await file.path());
  }

  sees(text) {
    return expect(
      this.page.locator("header, .panel, dialog").getByText(text).first(),
    ).toBeVisible();
  }

  has(cell, words) {
    return expect(this.cell(cell)).toHaveAccessibleName(new RegExp(`^${cell}, ${words}`));
  }

  /** Reads IndexedDB as `docs/save-format.md` describes it. */
  stored(shelf = "games") {
    return this.page.evaluate(async (shelf) => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("ninefold", 1));
      const records = await done(database.transaction(shelf).objectStore(shelf).getAll());
      database.close();
      return records.map((record) => record.text);
    }, shelf);
  }

  /** Waits until a stored game has this move. */
  kept(move) {
    return expect.poll(async () => (await this.stored()).join()).toContain(move);
  }
}

export const test = base.extend({
  /** Every test fails on an error in the page, or on a request to another host. */
  player: async ({ page, context, hasTouch }, use) => {
    const [site, faults] = [await host(), []];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on(
      "console",
      (message) => /Content Security/.test(message.text()) && faults.push(message.text()),
    );
    context.on(
      "request",
      (request) => request.url().includes(new URL(site.address).host) || faults.push(request.url()),
    );
    await use(new Player(page, site, hasTouch));
    site.stop();
    expect(faults).toEqual([]);
  },
});

export { expect };
