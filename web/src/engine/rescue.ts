// A page that is closing cannot wait for IndexedDB, so it leaves its last writes in localStorage.

import * as database from "./database";
import { isShared } from "./protocol";

export interface Left extends database.Write {
  /** When the place was last stored, as far as its writer knew. */
  seen: number | undefined;
}

const PREFIX = "ninefold-rescue-1-";

/** What this page is known by. */
export const WRITER = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Replaces what this page left before. It is a last try, so a refusal is no news. */
export function leave(writes: Left[]): void {
  try {
    if (writes.length > 0) localStorage.setItem(PREFIX + WRITER, JSON.stringify(writes));
    else localStorage.removeItem(PREFIX + WRITER);
  } catch (error) {
    console.warn(error);
  }
}

/** Stores what any page left. The writes that still fail are returned, and are now the caller's. */
export async function collect(): Promise<Left[]> {
  const failed: Left[] = [];
  const collectOne = async (key: string): Promise<void> => {
    for (const write of JSON.parse(localStorage.getItem(key) ?? "[]") as Left[]) {
      await finish(write).catch(() => isSound(write) && failed.push(write));
    }
    localStorage.removeItem(key);
  };
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  await Promise.allSettled(keys.map(collectOne));
  return failed.sort((a, b) => a.at - b.at);
}

const isSound = ({ place, text }: Left): boolean =>
  !!database.locate(place)[1] && typeof text === "string";

async function finish(write: Left): Promise<void> {
  const { place, text, at, writer, seen } = write;
  const isAnothers = (entry: database.Entry): boolean =>
    !isShared(place) && entry.writer !== writer && entry.changed !== seen;
  const kept = await database.write(write, (entry) => isAnothers(entry) || entry.changed >= at);
  if (typeof kept === "number" || isShared(place) || text === null) return;
  // Another tab has gone its own way with that game, so this one is kept beside it.
  if (isAnothers(kept) && !("Ok" in kept.text && kept.text.Ok === text)) {
    const name = `${writer}-${at}`;
    await database.write(
      { ...write, place: "Game" in place ? { Game: name } : { Draft: name } },
      () => true,
    );
  }
}
