// Runs the controller's jobs in workers.

import { load } from "./modules";
import type { ModuleName, Send, Task } from "./protocol";

/** A busy worker can only be ended. Most jobs finish sooner than a new worker would start. */
const GRACE_MS = 150;
const MOST_IDLE = 2;
/** What brings the first puzzle, if it is this small, is done before a worker would have started. */
const SMALL_JOB = 1 << 16;
/** A module never gives memory back, so a worker that took a larger job than this is ended. */
const LARGE_JOB = 1 << 20;

const hire = (): Worker =>
  new Worker(new URL("../workers/jobs.ts", import.meta.url), { type: "module" });

export class Pool {
  readonly #idle: Worker[] = [];
  /** Every job that has a worker, and those of them whose outcome is wanted. */
  readonly #busy = new Map<number, Worker>();
  readonly #wanted = new Set<number>();
  readonly #send: Send;
  readonly #runOnPage: (job: Uint8Array) => Uint8Array | undefined;

  constructor(send: Send, runOnPage: (job: Uint8Array) => Uint8Array | undefined) {
    this.#send = send;
    this.#runOnPage = runOnPage;
  }

  async run(id: number, name: ModuleName, job: Uint8Array): Promise<void> {
    this.#wanted.add(id);
    if (name === "first" && job.length < SMALL_JOB)
      return queueMicrotask(() => this.#runHere(id, job));
    const worker = this.#idle.pop() ?? hire();
    // A small file may be a large picture.
    const isLarge = job.length > LARGE_JOB || name === "photo";
    this.#busy.set(id, worker);
    const fail = (): void => {
      if (this.#end(id, false)) this.#send({ Offline: id });
    };
    worker.onerror = fail;
    worker.onmessage = ({ data }: MessageEvent<Uint8Array | null>): void => {
      if (!this.#end(id, data !== null && !isLarge)) return;
      if (data) this.#send({ Finished: id }, data);
      else this.#send({ Crashed: id });
    };
    const post = (module: WebAssembly.Module): void =>
      worker.postMessage({ name, module, job } satisfies Task, [job.buffer]);
    await load(name).then(post, fail);
  }

  cancel(id: number): void {
    this.#wanted.delete(id);
    // After a panic, another job may have the same number.
    const worker = this.#busy.get(id);
    setTimeout(() => worker && this.#busy.get(id) === worker && this.#end(id, false), GRACE_MS);
  }

  cancelAll(): void {
    for (const id of this.#busy.keys()) this.#end(id, false);
    this.#wanted.clear();
  }

  #runHere(id: number, job: Uint8Array): void {
    const outcome = this.#wanted.delete(id) && this.#runOnPage(job);
    if (outcome) this.#send({ Finished: id }, outcome);
  }

  /** Returns whether the job's outcome was still wanted. */
  #end(id: number, isFit: boolean): boolean {
    const worker = this.#busy.get(id);
    this.#busy.delete(id);
    if (worker && isFit && this.#idle.length < MOST_IDLE) this.#idle.push(worker);
    else worker?.terminate();
    return this.#wanted.delete(id);
  }
}
