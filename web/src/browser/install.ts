// Installing to the home screen, working offline, and moving to a newer version.

/** Something that the menu offers, which only a browser has. */
export interface Offer {
  text: string;
  button?: { label: string; press: () => void };
}

export class Installation {
  install: Offer | undefined;
  update: Offer | undefined;
  readonly #changed: () => void;
  #isRegistered = false;

  constructor(changed: () => void) {
    this.#changed = changed;
    // Only Safari on iOS has this, and it clears the storage of a site that is not installed.
    if ("standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0) {
      this.install = {
        text: "Safari deletes games after a week away. To keep them, choose Add to Home Screen under Share, and move them there with Back up and Restore.",
      };
    }
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      const press = (): void => {
        void (event as Event & { prompt(): Promise<unknown> }).prompt();
        this.install = undefined;
      };
      const text = "Put Ninefold on your home screen. It works offline.";
      this.install = { text, button: { label: "Install", press } };
      changed();
    });
  }

  /** Fetches the rest of the site. `settle` waits until the games are stored. */
  async keepOffline(settle: () => Promise<unknown>): Promise<void> {
    if (this.#isRegistered || !navigator.serviceWorker) return;
    this.#isRegistered = true;
    const workers = navigator.serviceWorker;
    const registration = await workers.register("./service-worker.js");
    const press = (): void => {
      workers.oncontrollerchange = (): void => void settle().then(() => location.reload());
      registration.waiting?.postMessage("take over");
    };
    const offer = (text: string): void => {
      if (!registration.waiting || !registration.active) return;
      this.update = { text, button: { label: "Update", press } };
      this.#changed();
    };
    const announce = (): void => offer("A new version is ready. Your games are kept.");
    const watch = (): void => registration.installing?.addEventListener("statechange", announce);
    workers.onmessage = (): void => offer("Close Ninefold's other tabs, and then update.");
    registration.onupdatefound = watch;
    watch();
    announce();
  }
}
