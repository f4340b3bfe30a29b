import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Action } from "../engine/protocol";
import type { Control } from "../engine/view";
import { Icon, IconOf } from "./icon";

/** Sends an action to the controller. */
export const Act = createContext<(action: Action) => void>(() => {});

/** A click leaves the keyboard with the board, where Space and Enter have their own meanings. */
export const keepFocus = (event: Event): void => event.preventDefault();

interface ButtonProps {
  control: Control;
  kind: string;
  /** In place of its label. */
  children?: ComponentChildren;
}

/** One that is disabled can still hold the focus, or the last Undo would drop it. */
export function Button({ control, kind, children }: ButtonProps): VNode {
  const act = useContext(Act);
  return (
    <button
      type="button"
      class={kind}
      title={control.shortcut || undefined}
      aria-pressed={control.is_on ?? undefined}
      aria-disabled={!control.is_enabled}
      onMouseDown={keepFocus}
      onClick={() => control.is_enabled && act(control.action)}
    >
      {children ?? control.label}
    </button>
  );
}

/** An icon over a label. */
export function Tile({ control }: { control: Control }): VNode {
  return (
    <Button control={control} kind="tile">
      <IconOf control={control} />
      <span>{control.label}</span>
    </Button>
  );
}

/** Its icon alone. */
export function Round({ control }: { control: Control }): VNode {
  return (
    <Button control={control} kind="round">
      <IconOf control={control} />
      <span class="unseen">{control.label}</span>
    </Button>
  );
}

interface IconButtonProps {
  icon: string;
  label: string;
  press: () => void;
  isMarked?: boolean;
}

export function IconButton({ icon, label, press, isMarked }: IconButtonProps): VNode {
  const kind = isMarked ? "round marked" : "round";
  return (
    <button type="button" class={kind} aria-label={label} onMouseDown={keepFocus} onClick={press}>
      <Icon name={icon} />
    </button>
  );
}
