// A choice among a few values, all in view.

import { html } from "../dom.ts";
import { button } from "./controls.ts";

/** A row of buttons, of which one is pressed. */
export function choice<Value extends string>(
  legend: string,
  names: Record<Value, string>,
  chosen: Value,
  onChange: (value: Value) => void,
): HTMLElement {
  const values = Object.keys(names) as Value[];
  const buttons = values.map((value) =>
    button(names[value], () => {
      showPressed(value);
      onChange(value);
    }),
  );
  function showPressed(pressed: Value): void {
    for (const [index, made] of buttons.entries()) {
      made.setAttribute("aria-pressed", String(values[index] === pressed));
    }
  }
  showPressed(chosen);
  return html(
    "fieldset",
    { class: "choice" },
    html("legend", {}, legend),
    html("div", { class: "switch" }, ...buttons),
  );
}
