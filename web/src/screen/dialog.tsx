// Any of the controller's dialogs.

import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type * as view from "../engine/view";
import { Act, Button, Round } from "./button";
import { Drawing } from "./picture";
import { Calendar, Chart, Figures } from "./records";
import { Sheet } from "./sheet";

export function Dialog({ dialog: { title, rows, buttons } }: { dialog: view.Dialog }): VNode {
  const act = useContext(Act);
  const footer = buttons.map((it, index) => (
    <Button key={it.label} control={it} kind={index === 0 ? "pill main" : "pill"} />
  ));
  return (
    // The sheet has a button of its own that closes it.
    <Sheet title={title} close={() => act("CloseDialog")} footer={buttons.length > 1 && footer}>
      {rows.map((row, index) => (
        <Row key={"Field" in row ? row.Field[1] : index} row={row} />
      ))}
    </Sheet>
  );
}

function Row({ row }: { row: view.Row }): VNode {
  if ("Text" in row) return <p>{row.Text}</p>;
  if ("Quote" in row) return <p class="quote">{row.Quote}</p>;
  if ("Choice" in row) return <Choice label={row.Choice[0]} options={row.Choice[1]} />;
  if ("Switch" in row) return <Switch control={row.Switch} />;
  if ("Field" in row)
    return <Field label={row.Field[0]} field={row.Field[1]} text={row.Field[2]} />;
  if ("Table" in row) return <Table rows={row.Table} />;
  if ("Tiles" in row) return <Tiles heading={row.Tiles[0]} entries={row.Tiles[1]} />;
  if ("Heading" in row) return <h3 class="apart">{row.Heading}</h3>;
  if ("Figures" in row) return <Figures figures={row.Figures} />;
  if ("Chart" in row) return <Chart picture={row.Chart[0]} words={row.Chart[1]} />;
  if ("Calendar" in row) return <Calendar calendar={row.Calendar} />;
  if ("Tags" in row) return <Tags tags={row.Tags} />;
  return (
    <ul>
      {row.List.map(({ control, picture, extra }, index) => (
        <li key={index}>
          <Button control={control} kind="entry">
            {picture && <Drawing picture={picture} kind="thumbnail" />}
            <span>
              <b>{control.label}</b> <small>{control.detail}</small>
            </span>
          </Button>
          {extra && <Round control={extra} />}
        </li>
      ))}
    </ul>
  );
}

function Tags({ tags }: { tags: view.Control[] }): VNode {
  return (
    <div class="tags">
      {tags.map((tag) => (
        <Button key={tag.label} control={tag} kind="option" />
      ))}
    </div>
  );
}

function Tiles({ heading, entries }: { heading: string; entries: view.Entry[] }): VNode {
  return (
    <section>
      <h3>{heading}</h3>
      <div class="tiles">
        {entries.map(({ control, picture }) => (
          <Button key={control.label} control={control} kind="tile">
            {picture && <Drawing picture={picture} kind="sample" />}
            <span>{control.label}</span>
          </Button>
        ))}
      </div>
    </section>
  );
}

function Choice({ label, options }: { label: string; options: view.Control[] }): VNode {
  return (
    <fieldset>
      <legend>{label}</legend>
      {options.map((option) => (
        <Button key={option.label} control={option} kind="option" />
      ))}
    </fieldset>
  );
}

function Switch({ control }: { control: view.Control }): VNode {
  const act = useContext(Act);
  return (
    <label class="switch">
      <span>{control.label}</span>
      <input
        type="checkbox"
        checked={control.is_on === true}
        onChange={() => act(control.action)}
      />
    </label>
  );
}

function Field({ label, field, text }: { label: string; field: string; text: string }): VNode {
  const act = useContext(Act);
  const fill = (event: { currentTarget: { value: string } }): void =>
    act({ Fill: [field, event.currentTarget.value] });
  return (
    <div class="field">
      <label for={field}>{label}</label>
      {field === "Pasted" ? (
        <textarea
          id={field}
          rows={5}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={fill}
        />
      ) : (
        <input
          id={field}
          inputMode={field === "PrintTitle" || field === "Search" ? "text" : "numeric"}
          value={text}
          onInput={fill}
        />
      )}
    </div>
  );
}

function Table({ rows }: { rows: [string, string][] }): VNode {
  return (
    <dl>
      {rows.map(([name, keys]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{keys}</dd>
        </div>
      ))}
    </dl>
  );
}
