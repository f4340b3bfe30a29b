// The messages beside the board.

import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type * as view from "../engine/view";
import { commandOf } from "../engine/view";
import { Act, Button, IconButton } from "./button";
import { Drawing } from "./picture";

/** The offers that go on with a lesson, wherever they stand in the row. */
const ONWARDS = ["Forward", "TryDrill"];

interface CardProps {
  card: view.Card;
  dismiss?: () => void;
}

export function Card({ card, dismiss }: CardProps): VNode {
  const { rank, tone, heading, lines, offers } = card;
  // New words start at their top.
  const words = heading + lines[0]?.spans[0]?.text;
  const [isLead, canScroll] = [rank === "Lead", rank === "Lead" || rank === "Message"];
  // A message has no main button, since it is often dismissed unread.
  const main = isLead && (offers.find((it) => ONWARDS.includes(commandOf(it))) ?? offers[0]);
  const buttons = offers.length > 0 && (
    <div class="offers">
      {offers.map((offer, index) => (
        <Button key={index} control={offer} kind={offer === main ? "pill main" : "pill"} />
      ))}
    </div>
  );
  return (
    <div class={`card ${rank} ${tone}`}>
      {card.leads_with_offers && buttons}
      <div
        key={words}
        class={canScroll ? "words scrolls" : "words"}
        tabIndex={canScroll ? 0 : undefined}
      >
        {heading && <h2>{heading}</h2>}
        {lines.map((line, index) => (
          <Line key={index} line={line} />
        ))}
      </div>
      {dismiss && <IconButton icon="Close" label="Dismiss" press={dismiss} />}
      {!card.leads_with_offers && buttons}
    </div>
  );
}

function Line({ line }: { line: view.Line }): VNode {
  return (
    <p class={line.is_small ? "small" : undefined} style={{ "--indent": line.indent }}>
      {line.swatch && <Drawing picture={line.swatch} kind="swatch" />}
      <span>
        {line.spans.map((span, index) => (
          <Span key={index} span={span} />
        ))}
      </span>
    </p>
  );
}

/** A name lights its cells while the mouse is on it, or from a tap until the next action. */
function Span({ span: { text, cells, is_struck } }: { span: view.Span }): VNode | string {
  const act = useContext(Act);
  if (cells.length === 0)
    return is_struck ? (
      <s>
        {text}
        <span class="unseen"> (ruled out)</span>
      </s>
    ) : (
      text
    );
  return (
    <b
      class="name"
      onPointerEnter={() => act({ Light: cells })}
      onPointerLeave={(event) => event.pointerType === "mouse" && act({ Light: [] })}
    >
      {text}
    </b>
  );
}
