// Buttons and icons.

import { type Child, html, svg } from "../dom.ts";

/** Strokes on a 24-unit square. */
const ICONS = {
  flag: "M6 21V4l12 5-12 5",
  menu: "M5 12h.5M11.8 12h.5M18.5 12h.5",
  chevron: "m7 10 5 5 5-5",
  close: "m6 6 12 12M18 6 6 18",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  rotate: "m12 10 6 4-6 4-6-4zM4 10a9 8 0 0 1 16-1m0-5v5h-5",
  flip: "M8 19V5M4 9l4-4 4 4m4-4v14m-4-4 4 4 4-4",
  zoomIn: "M12 5v14M5 12h14",
  zoomOut: "M5 12h14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  pause: "M9 6v12M15 6v12",
  play: "M8 5v14l11-7z",
  first: "M6 6v12M18 6l-7 6 7 6",
  previous: "m15 6-7 6 7 6",
  next: "m9 6 7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  up: "M12 19V5m-6 6 6-6 6 6",
  right: "M5 12h14m-6-6 6 6-6 6",
  down: "M12 5v14m-6-6 6 6 6-6",
  speaker: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5m0-5-5 5",
  left: "M19 12H5m6-6-6 6 6 6",
};

export type Icon = keyof typeof ICONS;

export function icon(name: Icon): SVGElement {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

export function button(
  label: Child,
  onClick: () => unknown,
  className?: string,
): HTMLButtonElement {
  const made = html("button", { type: "button", class: className }, label);
  made.addEventListener("click", () => onClick());
  return made;
}

export function iconButton(name: Icon, label: string, onClick: () => unknown): HTMLButtonElement {
  const made = button(icon(name), onClick, `square ${name}`);
  made.title = label;
  made.setAttribute("aria-label", label);
  return made;
}

/** Unlike `disabled`, this leaves focus where it is. The action behind it must be harmless. */
export function setAvailable(control: HTMLElement, available: boolean): void {
  control.setAttribute("aria-disabled", String(!available));
}

export function labelled(label: string, control: HTMLElement): HTMLLabelElement {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

export function select<Value extends string>(
  options: readonly Value[],
  nameOf: (option: Value) => string,
  chosen: Value,
  onChange: (value: Value) => void,
): HTMLSelectElement {
  const choices = options.map((value) =>
    html("option", { value, selected: value === chosen }, nameOf(value)),
  );
  const made = html("select", {}, ...choices);
  made.addEventListener("change", () => onChange(made.value as Value));
  return made;
}

export function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input, textarea");
}
