// Every command that is not on the pad, on one sheet.

import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Offer } from "../browser/install";
import type { Action } from "../engine/protocol";
import type * as view from "../engine/view";
import { Act, Tile } from "./button";
import { Sheet } from "./sheet";

interface MenuProps {
  menus: view.Menu[];
  offers: Offer[];
  close: () => void;
}

export function Menu({ menus, offers, close }: MenuProps): VNode {
  const act = useContext(Act);
  const closeAndAct = (action: Action): void => {
    close();
    act(action);
  };
  return (
    <Sheet title="Menu" close={close}>
      {offers.map(({ text, button }) => (
        <div key={button?.label} class="card Plain offer">
          <p role="status">{text}</p>
          {button && (
            <button type="button" class="pill main" onClick={button.press}>
              {button.label}
            </button>
          )}
        </div>
      ))}
      <Act value={closeAndAct}>
        {menus.map(({ name, groups }) => (
          <section key={name}>
            <h3>{name}</h3>
            <div class="tiles">
              {groups.flat().map((control) => (
                <Tile key={control.label} control={control} />
              ))}
            </div>
          </section>
        ))}
      </Act>
    </Sheet>
  );
}
