// The cards, placed by rank.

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
  leads_with_offers: false,
};

/** Messages and the lead take the room that they need, before the pad does. */
export function Notes({ cards, faults }: { cards: view.Card[]; faults: number }): VNode {
  const act = useContext(Act);
  const [forgiven, forgive] = useState(0);
  const card = (card: view.Card, index: number): VNode => {
    const isWait = card.offers.some((offer) => commandOf(offer) === "Cancel");
    const canDismiss = card.rank === "Message" && !isWait;
    const dismiss = canDismiss ? () => act({ Command: "Dismiss" }) : undefined;
    return <Card key={card.rank === "Lead" ? "lead" : index} card={card} dismiss={dismiss} />;
  };
  return (
    <>
      {faults > forgiven && (
        <div role="alert">
          <Card card={APOLOGY} dismiss={() => forgive(faults)} />
        </div>
      )}
      {cards.filter(({ rank }) => rank === "Message" || rank === "Lead").map(card)}
    </>
  );
}

/** Tips and asides have the room that the pad leaves. */
export function Rest({ cards, open }: { cards: view.Card[]; open: () => void }): VNode {
  const ranked = (rank: string): view.Card[] => cards.filter((card) => card.rank === rank);
  return (
    <div class="rest">
      {[...ranked("Tip"), ...ranked("Aside")].map((card, index) => (
        <Card key={index} card={card} />
      ))}
      {ranked("Aside").length > 0 && (
        <IconButton icon="More" label="Rules and notices" press={open} />
      )}
    </div>
  );
}
