import { render } from "preact";
import start from "../wasm/ninefold_web";
import { listenForArrivals, takeLink } from "./browser/arrivals";
import { Installation } from "./browser/install";
import { listenToKeys } from "./browser/keyboard";
import { applyTheme, systemIsDark } from "./browser/theme";
import { load } from "./engine/modules";
import type { Action } from "./engine/protocol";
import { Session } from "./engine/session";
import type { Frame } from "./engine/view";
import { App } from "./screen/app";
import { Act } from "./screen/button";

const CANNOT_LOAD =
  "Ninefold could not start. Check the connection and reload. It needs Chrome 115, Firefox 115, Safari 16.4 or later.";
const CANNOT_GO_ON =
  "Ninefold has stopped because of a fault. Your games are kept: reload to go on.";

const splash = document.querySelector(".splash");

function fail(text: string): void {
  splash?.remove();
  render(
    <main class="fault">
      <h1>Ninefold</h1>
      <p role="alert">{text}</p>
    </main>,
    document.body,
  );
}

let [faults, isUnsaved, hasWon] = [0, false, false];
const installation = new Installation(() => session.redraw());
const session: Session = new Session({
  show,
  apologise(isFinal) {
    faults += 1;
    if (isFinal) fail(CANNOT_GO_ON);
  },
});
const act = (action: Action): void => session.send({ Act: action });

function show(frame: Frame): void {
  const { view, board } = frame;
  splash?.remove();
  applyTheme(view.theme);
  const title = `${view.title} – Ninefold`;
  if (document.title !== title) document.title = title;
  isUnsaved = view.is_unsaved;
  render(
    <Act value={act}>
      <App frame={frame} installation={installation} faults={faults} />
    </Act>,
    document.body,
  );
  // The rest of the site must not slow the first puzzle.
  if (view.news.length > 0) {
    installation.keepOffline(() => session.store.settled()).catch(console.warn);
  }
  // Firefox asks the player, so this waits until there is something to keep.
  if (board.is_won && !hasWon) void navigator.storage?.persist?.();
  hasWon ||= board.is_won;
}

async function main(): Promise<void> {
  await start({ module_or_path: load("first") });
  await session.start(takeLink());
  listenToKeys(session);
  listenForArrivals(session);
  systemIsDark.addEventListener("change", () => session.redraw());
  addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
}

main().catch((error) => {
  console.error(error);
  fail(CANNOT_LOAD);
});
