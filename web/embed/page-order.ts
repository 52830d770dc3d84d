// The order of elements in a page.

/** False both ways for elements in different shadow roots. */
export function isBefore(one: Element, other: Element): boolean {
  return one.compareDocumentPosition(other) === Node.DOCUMENT_POSITION_FOLLOWING;
}

/** For `sort`. */
export function byPageOrder(one: Element, other: Element): number {
  return Number(isBefore(other, one)) - Number(isBefore(one, other));
}
