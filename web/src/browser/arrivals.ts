// What comes from outside the page: links, drops, pastes, and the player leaving or returning.

import type { Session } from "../engine/session";

/** Takes the puzzle out of the address, so that a reload does not open it again. */
export function takeLink(): string | undefined {
  if (!location.hash.includes("=")) return undefined;
  const link = location.href;
  history.replaceState(history.state, "", location.pathname + location.search);
  return link;
}

export function listenForArrivals(session: Session): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    if (!data || (event.target instanceof Element && event.target.matches("input, textarea")))
      return;
    event.preventDefault();
    const [file] = data.files;
    // A spreadsheet copies a picture of its cells too.
    const text = data.getData("text/plain");
    if (file && (event.type === "drop" || !text)) session.files.offer(file);
    else session.send({ Pasted: text });
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("hashchange", () => {
    const link = takeLink();
    if (link) session.send({ Linked: link });
  });

  const arrive = (): void => {
    session.store.catchUp();
    session.send({ Presence: true });
  };
  const leave = (): void => {
    session.send({ Presence: false });
    session.store.leave();
  };
  addEventListener("focus", arrive);
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : arrive()));
}
