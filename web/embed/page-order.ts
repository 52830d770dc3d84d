// The order of elements in a page.

/** `Node.DOCUMENT_POSITION_FOLLOWING`, whose name would not be minified. */
const FOLLOWING = 4;

/** False both ways for elements in different shadow roots. */
export function isBefore(one: Element, other: Element): boolean {
  return one.compareDocumentPosition(other) === FOLLOWING;
}

/** For `sort`. */
export function byPageOrder(one: Element, other: Element): number {
  return Number(isBefore(other, one)) - Number(isBefore(one, other));
}
