// The rows of a dialog that show what the player has done: totals, a chart and a calendar.

import type { VNode } from "preact";
import type * as view from "../engine/view";
import { Button, Round } from "./button";
import { Drawing } from "./picture";

export function Figures({ figures }: { figures: [string, string][] }): VNode {
  return (
    <div class="figures">
      {figures.map(([figure, name]) => (
        <p key={name}>
          <b>{figure}</b> {name}
        </p>
      ))}
    </div>
  );
}

export function Chart({ picture, words }: { picture: view.Picture; words: string }): VNode {
  return (
    <div role="img" aria-label={words}>
      <Drawing picture={picture} kind="chart" />
    </div>
  );
}

export function Calendar({ calendar }: { calendar: view.Calendar }): VNode {
  const { month, turns, weekdays, offset, days } = calendar;
  return (
    <section class="calendar" style={{ "--first": offset + 1 }}>
      <Round control={turns[0]} />
      <h3>{month}</h3>
      <Round control={turns[1]} />
      {weekdays.map((name) => (
        <small key={name} aria-hidden="true">
          {name}
        </small>
      ))}
      {days.map(([day, solved]) => (
        <Button key={day.label} control={day} kind={day.label === "1" ? "day first" : "day"}>
          <span aria-hidden="true">{day.label}</span>
          <i style={{ "--solved": solved }} />
          <span class="unseen">{day.detail}</span>
        </Button>
      ))}
    </section>
  );
}
