// A page that is closing cannot wait for IndexedDB, so it leaves its last writes in localStorage.

import type { Place } from "./protocol";

export interface Write {
  place: Place;
  text: string | null;
  at: number;
}

const PREFIX = "ninefold-rescue-1-";
const own = PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Replaces what this page left before. It is a last try, so a refusal is no news. */
export function leave(writes: Write[]): void {
  try {
    if (writes.length > 0) localStorage.setItem(own, JSON.stringify(writes));
    else localStorage.removeItem(own);
  } catch (error) {
    console.warn(error);
  }
}

/** Hands over what any page left, and removes it once `finish` has stored it. */
export async function collect(finish: (write: Write) => Promise<unknown>): Promise<void> {
  const collectOne = async (key: string): Promise<void> => {
    for (const write of JSON.parse(localStorage.getItem(key) ?? "[]")) await finish(write);
    localStorage.removeItem(key);
  };
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  await Promise.allSettled(keys.map(collectOne));
}
