// What is under the player's thumb.

import type { VNode } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { type Control, commandOf, type KeypadKey, type Keys } from "../engine/view";
import { Act, Button, keepFocus, Tile } from "./button";
import { Lasting } from "./lasting";
import { HOLD_MS } from "./pointer";

/** A phone 320 pixels wide has room for seven keys in a row. */
export const keyRows = (size: number): number => (size < 12 ? 2 : size < 21 ? 3 : 4);

export function Pad({ keys, size }: { keys: Keys; size: number }): VNode {
  const { tools, modes, keypad, aids } = keys;
  const named = (name: string): Control | undefined => tools.find((it) => commandOf(it) === name);
  // The last place on the keypad goes to the key that is used most with the digits.
  const corner = named("Blank") ?? named("FinishClue") ?? named("Erase") ?? named("Hint");
  const row = tools.filter((tool) => tool !== corner);
  row.splice(2, 0, ...aids.slice(0, 1));
  const columns = Math.ceil((keypad.keys.length + 1) / keyRows(size));
  return (
    <>
      <div class="tools">{row.map(tile)}</div>
      {modes.length > 0 && <div class="modes">{modes.map(tile)}</div>}
      <div
        class="keypad"
        data-mode={keypad.mode}
        data-keys={keypad.keys.length}
        style={{ "--columns": columns }}
      >
        {keypad.keys.map((key) => (
          <Lasting key={key.symbol} on={key}>
            <Key spec={key} />
          </Lasting>
        ))}
        {corner && tile(corner)}
      </div>
    </>
  );
}

const tile = (control: Control): VNode => (
  <Lasting key={control.label} on={control}>
    <Tile control={control} />
  </Lasting>
);

function Key({ spec }: { spec: KeypadKey }): VNode {
  const { control, symbol, left, colour, other_action } = spec;
  const act = useContext(Act);
  const hold = useRef({ timer: 0, isDone: false }).current;
  const letGo = (): void => clearTimeout(hold.timer);
  const press = (event: PointerEvent): void => {
    hold.isDone = false;
    if (event.button === 2) act(other_action);
    if (event.pointerType === "mouse") return;
    hold.timer = setTimeout(() => {
      hold.isDone = true;
      act(other_action);
    }, HOLD_MS);
  };
  return (
    <button
      type="button"
      class={left === 0 ? "key spent" : "key"}
      aria-label={control.label}
      aria-pressed={control.is_on || undefined}
      aria-disabled={!control.is_enabled}
      onMouseDown={keepFocus}
      onPointerDown={press}
      onPointerUp={letGo}
      onPointerLeave={letGo}
      onContextMenu={(event) => event.preventDefault()}
      onClick={(event) => (event.detail === 0 || !hold.isDone) && act(control.action)}
    >
      {colour ? <i class="colour" style={{ background: colour[0] }} /> : <b>{symbol}</b>}
      {left !== null && left > 0 && <small data-left={left} />}
    </button>
  );
}

/** The steps of a walk through. */
export function Steps({ steps }: { steps: Control[] }): VNode {
  const list = useRef<HTMLOListElement>(null);
  const shown = steps.findIndex((step) => step.is_on);
  useEffect(() => list.current?.children[shown]?.scrollIntoView({ block: "nearest" }), [shown]);
  return (
    <ol class="steps" ref={list} aria-label="Steps" hidden={steps.length === 0}>
      {steps.map((step) => (
        <li key={step.label}>
          <Button control={step} kind="entry">
            <b>{step.label}</b> <small>{step.detail}</small>
          </Button>
        </li>
      ))}
    </ol>
  );
}
