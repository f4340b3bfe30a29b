// Runs one job at a time, in whichever module comes with it.

import * as first from "../../wasm/ninefold_web";
import * as later from "../../wasm/ninefold_web_later";
import * as photo from "../../wasm/ninefold_web_photo";
import type { Task } from "../engine/protocol";

self.onmessage = ({ data: { name, module, job } }: MessageEvent<Task>): void => {
  const { initSync, run } = { first, later, photo }[name];
  try {
    initSync({ module });
    const outcome = run(job);
    postMessage(outcome, [outcome.buffer]);
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
};
