// The whole screen.

import type { VNode } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { setWaysBack } from "../browser/back";
import type { Installation } from "../browser/install";
import { focusBoard } from "../browser/keyboard";
import type { Frame } from "../engine/view";
import { Board } from "./board";
import { Act } from "./button";
import { Card } from "./card";
import { Dialog } from "./dialog";
import { Header } from "./header";
import { Lasting } from "./lasting";
import { Menu } from "./menu";
import { Notes, Rest } from "./notes";
import { keyRows, Pad, Steps } from "./pad";
import { Photo } from "./photo";
import { Sheet } from "./sheet";

interface AppProps {
  frame: Frame;
  installation: Installation;
  faults: number;
}

export function App({ frame, installation, faults }: AppProps): VNode {
  const { view, board } = frame;
  const act = useContext(Act);
  const [ownSheet, openSheet] = useState<"menu" | "asides" | null>(null);
  const close = (): void => openSheet(null);
  const asides = view.cards.filter((card) => card.rank === "Aside");

  useLayoutEffect(() => {
    if (view.dialog) close();
    const ways = view.ways_back.map((action) => () => act(action));
    setWaysBack(ownSheet && !view.dialog ? [...ways, close] : ways);
    restoreFocus(view.is_teaching);
  });

  const hasLead = view.cards.some((card) => card.rank === "Lead");
  const fronts = {
    lesson: view.is_teaching,
    drill: view.is_drilling,
    win: board.is_won,
    draft: hasLead,
  };
  const front = Object.entries(fronts).find(([, isOn]) => isOn)?.[0] ?? "play";
  const [, , width, height] = board.bare_box;
  const sizes = { "--key-rows": keyRows(board.size), "--aspect": width / height };
  // An update reloads the page.
  const offers = [view.is_unsaved ? undefined : installation.update, installation.install].filter(
    (offer) => offer !== undefined,
  );
  return (
    <>
      <main
        class={asides.length > 0 ? "has-asides" : undefined}
        data-front={front}
        data-has-photo={view.photo ? "" : undefined}
        data-key-rows={keyRows(board.size)}
        style={sizes}
      >
        <Lasting on={[view.title, view.subtitle, view.timer, view.pause, !installation.update]}>
          <Header
            view={view}
            hasUpdate={!!installation.update}
            openMenu={() => openSheet("menu")}
          />
        </Lasting>
        <Board frame={frame} />
        <div class="panel">
          {view.photo && <Photo photo={view.photo} pixels={frame.pixels} />}
          <Lasting on={[view.cards, faults]}>
            <Notes cards={view.cards} faults={faults} />
          </Lasting>
          <div class="pad">
            <Lasting on={view.cards}>
              <Rest cards={view.cards} open={() => openSheet("asides")} />
            </Lasting>
            <Lasting on={[view.pad, board.size]}>
              {"Keys" in view.pad ? (
                <Pad keys={view.pad.Keys} size={board.size} />
              ) : (
                <Steps steps={view.pad.Steps} />
              )}
            </Lasting>
          </div>
        </div>
        <div class="unseen" role="log">
          {[...new Set(view.news)].map((words) => (
            <p key={words}>{words}</p>
          ))}
        </div>
      </main>
      {view.dialog && (
        <Lasting on={view.dialog}>
          <Dialog key={view.dialog.title} dialog={view.dialog} />
        </Lasting>
      )}
      {!view.dialog && ownSheet === "menu" && (
        <Menu menus={view.menus} offers={offers} close={close} />
      )}
      {!view.dialog && ownSheet === "asides" && (
        <Sheet title={view.title} close={close}>
          {asides.map((card) => (
            <Card key={card.heading} card={card} />
          ))}
        </Sheet>
      )}
    </>
  );
}

/** When what had the focus is gone, it goes to the lesson's next button, or else to the board. */
function restoreFocus(isTeaching: boolean): void {
  if (document.activeElement !== document.body || String(getSelection())) return;
  const next = isTeaching && document.querySelector<HTMLElement>(".Lead .main");
  if (next) next.focus();
  else focusBoard();
}
