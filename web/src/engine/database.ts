// Games, drafts, settings and progress in IndexedDB. `docs/save-format.md` is the specification.

import { type IDBPDatabase, openDB } from "idb";
import { type Held, isShared, type Place } from "./protocol";

const VERSION = 1;

export type Shelf = "games" | "drafts";

/** What a place holds, and when that was stored. The time differs after every write. */
export interface Entry extends Held {
  changed: number;
  writer?: unknown;
}

export interface Write {
  place: Place;
  /** Null empties the place. */
  text: string | null;
  at: number;
  /** The page that made it. */
  writer: string;
}

let connection: Promise<IDBPDatabase> | undefined;

function forget(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

async function withDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  connection ??= openDB("ninefold", VERSION, {
    upgrade(database) {
      database.createObjectStore("settings");
      database.createObjectStore("games").createIndex("changed", "changed");
      database.createObjectStore("drafts").createIndex("changed", "changed");
    },
    // A newer version waits for this one to let go.
    blocking: forget,
  });
  try {
    return await work(await connection);
  } catch (error) {
    // A connection can be lost without a word, so the next try opens another.
    forget();
    throw error;
  }
}

export function locate(place: Place): [shelf: Shelf | "settings", name: string] {
  if (isShared(place)) return ["settings", place.toLowerCase()];
  return "Game" in place ? ["games", place.Game] : ["drafts", place.Draft];
}

const placeOn = (shelf: Shelf, key: IDBValidKey): Place =>
  shelf === "games" ? { Game: String(key) } : { Draft: String(key) };

function entryOf(place: Place, record: Record<string, unknown> | null): Entry {
  const { text, changed, writer } = record ?? {};
  return {
    place,
    writer,
    text: typeof text === "string" ? { Ok: text } : { Err: "it is damaged" },
    changed: Number.isSafeInteger(changed) ? Math.max(0, Number(changed)) : 0,
  };
}

export async function read(place: Place): Promise<Entry | undefined> {
  const record = await withDatabase((database) => database.get(...locate(place)));
  return record === undefined ? undefined : entryOf(place, record);
}

export function newest(shelf: Shelf): Promise<Entry | undefined> {
  return withDatabase(async (database) => {
    const cursor = await database
      .transaction(shelf)
      .store.index("changed")
      .openCursor(null, "prev");
    return cursor ? entryOf(placeOn(shelf, cursor.primaryKey), cursor.value) : undefined;
  });
}

export function all(shelf: Shelf): Promise<Entry[]> {
  return withDatabase(async (database) => {
    const { store } = database.transaction(shelf);
    const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return keys.map((key, index) => entryOf(placeOn(shelf, key), records[index]));
  });
}

/**
 * Writes, unless what is there must stay. That is checked in the same transaction, so no other tab
 * can come between. Returns the new time, or the entry that stayed.
 */
export function write(
  { place, text, at, writer }: Write,
  mustStay: (entry: Entry) => boolean,
): Promise<number | Entry> {
  const [shelf, name] = locate(place);
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(shelf, "readwrite");
    const swap = async (): Promise<number | Entry> => {
      const record = await store.get(name);
      const old = record === undefined ? undefined : entryOf(place, record);
      if (old && mustStay(old)) return old;
      const changed = Math.max(at, (old?.changed ?? 0) + 1);
      await (text === null ? store.delete(name) : store.put({ text, changed, writer }, name));
      return changed;
    };
    const [result] = await Promise.all([swap(), done]);
    return result;
  });
}
