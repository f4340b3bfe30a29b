// The cards, placed by rank. On a phone they share the room between the board and the pad.

import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import type * as view from "../engine/view";
import { commandOf } from "../engine/view";
import { Act, IconButton } from "./button";
import { Card } from "./card";

const APOLOGY: view.Card = {
  rank: "Message",
  tone: "Bad",
  heading: "Ninefold met a fault, and has started again from your last move.",
  lines: [],
  offers: [],
};

interface NotesProps {
  cards: view.Card[];
  /** How often the module has crashed. */
  faults: number;
  openAsides: () => void;
}

export function Notes({ cards, faults, openAsides }: NotesProps): VNode {
  const act = useContext(Act);
  const [forgiven, forgive] = useState(0);
  const ranked = (rank: view.Card["rank"]): VNode[] =>
    cards
      .filter((card) => card.rank === rank)
      .map((card, index) => {
        const isWait = card.offers.some((offer) => commandOf(offer) === "Cancel");
        const canDismiss = rank === "Message" && !isWait;
        const dismiss = canDismiss ? () => act({ Command: "Dismiss" }) : undefined;
        return <Card key={index} card={card} dismiss={dismiss} />;
      });
  const asides = ranked("Aside");
  return (
    <div class="notes">
      <div class="messages">
        {faults > forgiven && (
          <div role="alert">
            <Card card={APOLOGY} dismiss={() => forgive(faults)} />
          </div>
        )}
        {ranked("Message")}
      </div>
      {ranked("Lead")}
      <div class="rest">
        {ranked("Tip")}
        {asides}
        {asides.length > 0 && <IconButton icon="More" label="Read all" press={openAsides} />}
      </div>
    </div>
  );
}
