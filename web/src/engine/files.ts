// The player's files: chosen, dropped, photographed or downloaded.

import type { FileName, Send } from "./protocol";

/** How long a download may take to start. */
const DOWNLOAD_MS = 60_000;

export class Files {
  readonly #send: Send;
  readonly #chooser = this.#input();
  readonly #camera = this.#input({ accept: "image/*", capture: "environment" });
  /** The controller wants only the last file that was offered. */
  #offered = { handle: 0, contents: new Blob() };

  constructor(send: Send) {
    this.#send = send;
  }

  #input(attributes: Record<string, string> = {}): HTMLInputElement {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    for (const [name, value] of Object.entries(attributes)) input.setAttribute(name, value);
    input.onchange = (): void => {
      const file = input.files?.[0];
      if (file) this.offer(file);
      // Else the same file could not be chosen twice.
      input.value = "";
    };
    return input;
  }

  offer(file: File): void {
    this.#offered = { handle: this.#offered.handle + 1, contents: file };
    this.#send({ Offered: { handle: this.#offered.handle, name: file.name } });
  }

  /** Not every browser says when its chooser is cancelled, so the controller is not kept waiting. */
  choose(saveAs: string | null): void {
    this.#send({ Chosen: saveAs === null ? null : { handle: 0, name: saveAs } });
    if (saveAs === null) this.#chooser.click();
  }

  photograph(): void {
    this.#camera.click();
  }

  read(file: FileName, limit: number): void {
    const contents = this.#offered.contents.slice(0, limit).arrayBuffer();
    contents.then(
      (buffer) => this.#send({ Read: [file, null] }, new Uint8Array(buffer)),
      () => this.#send({ Read: [file, "the browser could not read it"] }),
    );
  }

  write(file: FileName, bytes: Uint8Array): void {
    // With no type, some browsers add .txt to the name.
    const type = file.name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
    const href = URL.createObjectURL(new Blob([bytes.slice()], { type }));
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    this.#send({ Written: file });
  }
}
