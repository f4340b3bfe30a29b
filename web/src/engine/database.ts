// Games, drafts and settings in IndexedDB. `docs/save-format.md` is the specification.

import { type IDBPDatabase, openDB } from "idb";
import type { Held, Place } from "./protocol";

const VERSION = 1;

export type Shelf = "games" | "drafts";

/** What a place holds, and when that was stored. The time differs after every write. */
export interface Entry extends Held {
  changed: number;
}

let connection: Promise<IDBPDatabase> | undefined;

async function connect(): Promise<IDBPDatabase> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= openDB("ninefold", VERSION, {
    upgrade(database) {
      database.createObjectStore("settings");
      database.createObjectStore("games").createIndex("changed", "changed");
      database.createObjectStore("drafts").createIndex("changed", "changed");
    },
    // A newer version waits for this one to let go.
    blocking() {
      void connection?.then((database) => database.close());
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

export function locate(place: Place): [shelf: Shelf | "settings", name: string] {
  if (place === "Settings") return ["settings", "settings"];
  return "Game" in place ? ["games", place.Game] : ["drafts", place.Draft];
}

const placeOn = (shelf: Shelf, key: IDBValidKey): Place =>
  shelf === "games" ? { Game: String(key) } : { Draft: String(key) };

function entryOf(place: Place, record: { text?: unknown; changed?: unknown } | null): Entry {
  const { text, changed } = record ?? {};
  return {
    place,
    text: typeof text === "string" ? { Ok: text } : { Err: "it is damaged" },
    changed: Number.isSafeInteger(changed) ? Math.max(0, Number(changed)) : 0,
  };
}

export async function read(place: Place): Promise<Entry | undefined> {
  const record = await (await connect()).get(...locate(place));
  return record === undefined ? undefined : entryOf(place, record);
}

export async function newest(shelf: Shelf): Promise<Entry | undefined> {
  const index = (await connect()).transaction(shelf).store.index("changed");
  const cursor = await index.openCursor(null, "prev");
  return cursor ? entryOf(placeOn(shelf, cursor.primaryKey), cursor.value) : undefined;
}

export async function all(shelf: Shelf): Promise<Entry[]> {
  const { store } = (await connect()).transaction(shelf);
  const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return keys.map((key, index) => entryOf(placeOn(shelf, key), records[index]));
}

/**
 * Stores `text`, or empties the place, unless what is there must stay. That is checked in the same
 * transaction, so no other tab can come between. Returns the new time, or the entry that stayed.
 */
export async function write(
  place: Place,
  text: string | null,
  now: number,
  mustStay: (entry: Entry) => boolean,
): Promise<number | Entry> {
  const [shelf, name] = locate(place);
  const { store, done } = (await connect()).transaction(shelf, "readwrite");
  const swap = async (): Promise<number | Entry> => {
    const record = await store.get(name);
    const old = record === undefined ? undefined : entryOf(place, record);
    if (old && mustStay(old)) return old;
    const changed = Math.max(now, (old?.changed ?? 0) + 1);
    await (text === null ? store.delete(name) : store.put({ text, changed }, name));
    return changed;
  };
  const [result] = await Promise.all([swap(), done]);
  return result;
}
