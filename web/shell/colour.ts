// Reads any CSS colour, by having the browser convert it.

import { html } from "./dom.ts";

/** Red, green, blue and opacity, from 0 to 1. Variables are resolved as inside `context`. */
export function channels(colour: string, context: ParentNode): number[] {
  const probe = context.appendChild(html("i"));
  probe.style.color = `color-mix(in srgb, ${colour}, ${colour})`;
  const numbers = getComputedStyle(probe).color.match(/-?[\d.]+(e-\d+)?/g) ?? [];
  probe.remove();
  return [0, 1, 2, 3].map((index) => Math.min(Math.max(Number(numbers[index] ?? 1), 0), 1));
}

/** Whether white text suits it better than black. */
export function isDark([red = 0, green = 0, blue = 0]: number[]): boolean {
  return 0.2126 * red ** 2.2 + 0.7152 * green ** 2.2 + 0.0722 * blue ** 2.2 < 0.18;
}
