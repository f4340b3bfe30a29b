import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { View } from "../engine/view";
import { Act, Button, IconButton } from "./button";
import { IconOf } from "./icon";

interface HeaderProps {
  view: View;
  hasUpdate: boolean;
  openMenu: () => void;
}

export function Header({ view, hasUpdate, openMenu }: HeaderProps): VNode {
  const act = useContext(Act);
  return (
    <header>
      <IconButton icon="Menu" label="Menu" press={openMenu} isMarked={hasUpdate} />
      <div class="titles">
        <h1>{view.title}</h1>
        <p>{view.subtitle}</p>
      </div>
      {view.pause && (
        <Button control={view.pause} kind="clock">
          <span class="unseen">{view.pause.label} </span>
          {view.timer}
          <IconOf control={view.pause} />
        </Button>
      )}
      <IconButton icon="Plus" label="Start a new game" press={() => act(view.grade.action)} />
    </header>
  );
}
