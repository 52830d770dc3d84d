// A picture as data, so that one piece of code draws it for a page and for a file alike.

import { svg } from "./dom.ts";

/** An SVG element. Its attributes give the light theme, and a style sheet may overrule them. */
export type Drawing = [
  tag: string,
  attributes: Record<string, string | number | undefined>,
  ...children: (Drawing | string)[],
];

export function elementOf([tag, attributes, ...children]: Drawing): SVGElement {
  const made = children.map((child) => (typeof child === "string" ? child : elementOf(child)));
  return svg(tag, attributes, ...made);
}
