// The controller, with a browser to do what it asks.

import { __wbg_reset_state, Game, run } from "../../wasm/ninefold_web";
import { Files } from "./files";
import { Pool } from "./pool";
import type { Asked, KeyPress, Report, Send } from "./protocol";
import { Store } from "./store";
import type { Board, Frame, View } from "./view";

/** A second fault within this time is blamed on the last game, and a third on the module. */
const FAULT_MEMORY_MS = 10_000;
const NO_BYTES = new Uint8Array();

export const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** A string that is cut in the middle of an emoji would not be valid JSON for the module. */
const json = (value: unknown): string =>
  JSON.stringify(value, (_, it) =>
    typeof it === "string" ? it.replace(/\p{Cs}/gu, "\uFFFD") : it,
  );

/** The days since 1970, on the player's clock. */
function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

export interface Screen {
  show(frame: Frame): void;
  /** The module has crashed. The game starts again from what was kept, unless it `isFinal`. */
  apologise(isFinal: boolean): void;
}

export class Session {
  readonly send: Send = (report, bytes = NO_BYTES) => {
    this.#update({ Time: Math.floor(performance.now()) }, NO_BYTES);
    const day = today();
    if (day !== this.#today && this.#game) {
      this.#today = day;
      this.#update({ Today: day }, NO_BYTES);
    }
    this.#update(report, bytes);
    const kind = typeof report === "string" ? report : Object.keys(report)[0];
    // Most writes succeed, and change nothing on the screen.
    const isQuiet = typeof report === "object" && "Kept" in report && report.Kept[1] === null;
    // The player's own doing is drawn at once, so that it is ready for the very next frame.
    if (kind === "Act" || kind === "Key") queueMicrotask(() => this.#draw());
    else if (!isQuiet || this.#isUnsaved) this.redraw();
  };
  readonly store = new Store(this.send);
  readonly files = new Files(this.send);
  readonly #screen: Screen;
  readonly #pool = new Pool(this.send, (job) => this.#call(() => run(job)));
  #game: Game | undefined;
  #isUnsaved = false;
  #isDrawing = false;
  #alarm: number | undefined;
  #today: number | undefined;
  #faults = 0;

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  /** Starts on `link` if there is one, else on the game that was played last. */
  async start(link?: string): Promise<void> {
    const start = await this.store.start();
    const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    this.#game = new Game(seed, IS_APPLE, new URL(".", location.href).href);
    this.#today = undefined;
    if (link) this.send({ Linked: link });
    this.send({
      Started: this.#faults > 1 ? { ...start, last_game: null, last_draft: null } : start,
    });
  }

  takes(press: KeyPress): boolean {
    return this.#call((game) => game.takes(json(press))) ?? false;
  }

  redraw(): void {
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    requestAnimationFrame(() => {
      this.#isDrawing = false;
      this.#draw();
    });
  }

  #draw(): void {
    const text = this.#call((game) => game.view());
    if (!text) return;
    const [view, board]: [View, Board] = JSON.parse(text);
    this.#isUnsaved = view.is_unsaved;
    clearTimeout(this.#alarm);
    if (view.wake_in) {
      const wake = (): void => this.send({ Time: Math.floor(performance.now()) });
      this.#alarm = setTimeout(wake, view.wake_in.secs * 1000 + view.wake_in.nanos / 1e6);
    }
    this.#screen.show({ view, board, pixels: () => this.#call((game) => game.photo()) });
  }

  #update(report: Report, bytes: Uint8Array): void {
    const orders = this.#call((game) =>
      game.update(json(report), bytes).map((order): [Asked, Uint8Array] => {
        const contents: [Asked, Uint8Array] = [JSON.parse(order.asked), order.bytes];
        order.free();
        return contents;
      }),
    );
    for (const order of orders ?? []) this.#carryOut(...order);
  }

  /** After a panic nothing in the module can be trusted, so all of it starts again. */
  #call<T>(call: (game: Game) => T): T | undefined {
    try {
      return this.#game && call(this.#game);
    } catch (error) {
      console.error(error);
      this.#game = undefined;
      this.#pool.cancelAll();
      this.#faults += 1;
      setTimeout(() => (this.#faults -= 1), FAULT_MEMORY_MS);
      __wbg_reset_state();
      this.#screen.apologise(this.#faults > 2);
      if (this.#faults <= 2) void this.start();
      return undefined;
    }
  }

  #carryOut(asked: Asked, bytes: Uint8Array): unknown {
    switch (asked.kind) {
      case "Run":
        return this.#pool.run(asked.id, asked.module, bytes);
      case "Cancel":
        return this.#pool.cancel(asked.id);
      case "Keep":
        return this.store.keep(asked.place, asked.text);
      case "Fetch":
        return this.store.fetch(asked.place);
      case "Release":
        return this.store.release(asked.place);
      case "List":
        return this.store.list(asked.known);
      case "Choose":
        return this.files.choose(asked.save_as);
      case "Photograph":
        return this.files.photograph();
      case "Read":
        return this.files.read(asked.file, asked.limit);
      case "Write":
        return this.files.write(asked.file, bytes);
      case "Copy":
        return copy(asked.text).catch(() => this.send("NotCopied"));
      case "Share":
        // It also rejects when the player closes the sheet.
        return navigator.share?.({ url: asked.link }).catch(console.info);
    }
  }
}

/** A page that is not served securely has no clipboard at all. */
const copy = async (text: string): Promise<void> => navigator.clipboard.writeText(text);
