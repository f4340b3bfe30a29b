// Does the controller's work on places, in order, and tells it when another tab got there first.

import * as database from "./database";
import { type Held, isShared, type Place, type Send, type Start } from "./protocol";
import * as rescue from "./rescue";

const keyOf = (place: Place): string => database.locate(place).join("/");

function reason(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? "the browser's storage is full" : "the browser refuses its storage";
}

export class Store {
  readonly #send: Send;
  readonly #otherTabs = new BroadcastChannel("ninefold");
  #queue: Promise<unknown> = Promise.resolve();
  #clock = 0;
  /** The newest write to each place, until it is stored. Reads see it in the meantime. */
  readonly #unstored = new Map<string, database.Write>();
  /** When each place was stored, as far as the controller knows. */
  readonly #seen = new Map<string, number>();
  /** How often each place was overtaken. A write from before that is void. */
  readonly #losses = new Map<string, number>();
  readonly #held = new Map<string, Place>();

  constructor(send: Send) {
    this.#send = send;
    // The database opens while the module loads.
    database.read("Settings").catch(console.warn);
    this.#otherTabs.onmessage = ({ data: place }: MessageEvent<Place>): void => {
      if (isShared(place)) this.fetch(place);
      else if (this.#held.has(keyOf(place))) this.catchUp();
    };
  }

  start(): Promise<Start> {
    return this.#inTurn(async () => {
      for (const write of await rescue.collect().catch(() => [])) {
        this.#unstored.set(keyOf(write.place), { ...write, writer: rescue.WRITER });
        if (write.seen) this.#seen.set(keyOf(write.place), write.seen);
      }
      this.#leaveUnstored();
      const [settings, last_game, last_draft] = await Promise.all([
        this.#read("Settings"),
        this.#newest("games"),
        this.#newest("drafts"),
      ]);
      return { settings: "Ok" in settings.text ? settings.text.Ok : null, last_game, last_draft };
    });
  }

  keep(place: Place, text: string | null): void {
    // Times order the games, so no two may be the same.
    this.#clock = Math.max(Date.now(), this.#clock + 1);
    const [key, write] = [keyOf(place), { place, text, at: this.#clock, writer: rescue.WRITER }];
    const losses = this.#losses.get(key);
    this.#unstored.set(key, write);
    if (!isShared(place)) this.#held.set(key, place);
    void this.#inTurn(async () => {
      if (this.#losses.get(key) !== losses) return;
      // On a slow disk, skip to the newest text.
      if (this.#unstored.get(key) !== write) return this.#send({ Kept: [place, null] });
      await this.#write(write).catch((error) => this.#send({ Kept: [place, reason(error)] }));
    });
  }

  fetch(place: Place): void {
    void this.#inTurn(async () => this.#send({ Fetched: await this.#read(place) }));
  }

  release(place: Place): void {
    this.#held.delete(keyOf(place));
  }

  list(known: [Place, number][]): void {
    const times = new Map(known.map(([place, time]) => [keyOf(place), time]));
    const isKnown = (entry: database.Entry): boolean =>
      times.get(keyOf(entry.place)) === entry.changed;
    void this.#inTurn(async () => {
      const shelves = Promise.all([database.all("games"), database.all("drafts")]);
      const [stored, fault] = await shelves.then(
        (both) => [both.flat(), null] as const,
        (error) => [[], reason(error)] as const,
      );
      const all = stored.filter((entry) => !this.#unstored.has(keyOf(entry.place)));
      all.push(...this.#waiting("games"), ...this.#waiting("drafts"));
      const unchanged = all.filter(isKnown).map((entry) => entry.place);
      const changed = all
        .filter((it) => !isKnown(it))
        .map((it): [Held, number] => [it, it.changed]);
      this.#send({ Listed: { now: Math.max(Date.now(), this.#clock), unchanged, changed, fault } });
    });
  }

  /** Looks for what other tabs have stored in the places that this one holds. */
  catchUp(): void {
    void this.#inTurn(async () => {
      for (const place of [...this.#held.values()]) {
        const entry = await database.read(place).catch(() => undefined);
        if (entry && this.#isAnothers(entry)) this.#yieldTo(entry);
      }
    });
  }

  /** Call it when the page may end without another word. */
  leave(): void {
    this.#leaveUnstored();
    void this.settled().then(() => this.#leaveUnstored());
  }

  settled(): Promise<unknown> {
    return this.#queue;
  }

  #leaveUnstored(): void {
    rescue.leave(
      [...this.#unstored].map(([key, write]) => ({ ...write, seen: this.#seen.get(key) })),
    );
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(console.error);
    return result;
  }

  async #write(write: database.Write): Promise<void> {
    const { place } = write;
    const result = await database.write(write, (entry) => this.#isAnothers(entry));
    if (typeof result !== "number") return this.#yieldTo(result);
    const key = keyOf(place);
    this.#seen.set(key, result);
    if (this.#unstored.get(key) === write) this.#unstored.delete(key);
    this.#otherTabs.postMessage(place);
    this.#send({ Kept: [place, null] });
  }

  #isAnothers({ place, changed }: database.Entry): boolean {
    return !isShared(place) && changed !== this.#seen.get(keyOf(place));
  }

  #yieldTo(entry: database.Entry): void {
    const key = keyOf(entry.place);
    this.#seen.set(key, entry.changed);
    this.#losses.set(key, (this.#losses.get(key) ?? 0) + 1);
    this.#unstored.delete(key);
    this.#send({ Overtaken: entry });
  }

  #waiting(shelf: string): database.Entry[] {
    return [...this.#unstored.values()].flatMap(({ place, text, at }) =>
      text !== null && database.locate(place)[0] === shelf
        ? [{ place, text: { Ok: text }, changed: at }]
        : [],
    );
  }

  async #read(place: Place): Promise<Held> {
    const unstored = this.#unstored.get(keyOf(place))?.text;
    if (unstored) return { place, text: { Ok: unstored } };
    try {
      const entry = await database.read(place);
      if (entry) return this.#hold(entry);
      return { place, text: place === "Progress" ? { Ok: "" } : { Err: "it is gone" } };
    } catch (error) {
      return { place, text: { Err: reason(error) } };
    }
  }

  async #newest(shelf: database.Shelf): Promise<Held | null> {
    const unstored = this.#waiting(shelf).sort((a, b) => b.changed - a.changed)[0];
    if (unstored) return unstored;
    const entry = await database.newest(shelf).catch(() => undefined);
    return entry ? this.#hold(entry) : null;
  }

  #hold(entry: database.Entry): Held {
    this.#clock = Math.max(this.#clock, entry.changed);
    this.#seen.set(keyOf(entry.place), entry.changed);
    if (!isShared(entry.place)) this.#held.set(keyOf(entry.place), entry.place);
    return entry;
  }
}
