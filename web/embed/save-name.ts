// What an element's saved game is called. Released saves depend on this spelling.

import { byPageOrder } from "./page-order.ts";

/**
 * The post's path, and the element's id or else its place among `all` those that have none.
 * `taken` are the names that they already have.
 */
export function saveNameOf(element: Element, all: Element[], taken: unknown[]): string {
  const path = location.pathname.replace(/index\.html$/, "");
  if (element.id) return `${path}#${element.id}`;
  const unnamed = all.filter(({ id }) => !id).sort(byPageOrder);
  let place = unnamed.indexOf(element) + 1;
  while (taken.includes(`${path}@${place}`)) place++;
  return `${path}@${place}`;
}
