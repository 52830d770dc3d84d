// How the page around the element looks and reads, and when that may have changed.

import { channels, isDark } from "../shell/colour.ts";
import type { Look } from "../shell/protocol.ts";

function selfAndAncestors(element: Element): Element[] {
  const above = element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return above ? [element, ...selfAndAncestors(above)] : [element];
}

/** The nearest `lang` above the element. */
export function languageAround(element: Element): string | undefined {
  const [, ...ancestors] = selfAndAncestors(element);
  return ancestors.map((ancestor) => ancestor.getAttribute("lang")).find((tag) => tag !== null);
}

/** Every site marks its dark theme in its own way, so we look at the result. */
function isOnDark(element: Element, scratch: ParentNode): boolean {
  for (const ancestor of selfAndAncestors(element)) {
    const background = channels(getComputedStyle(ancestor).backgroundColor, scratch);
    if ((background[3] ?? 0) > 0.5) return isDark(background);
  }
  return !isDark(channels(getComputedStyle(element).color, scratch));
}

/** `scratch` is a place where an element can be put for a moment, to read a colour from it. */
export function lookOf(element: Element, colourNames: string[], scratch: ParentNode): Look {
  const asked = element.getAttribute("theme");
  const dark = asked === "dark" || (asked !== "light" && isOnDark(element, scratch));
  const style = getComputedStyle(element);
  const colours = colourNames.map((name) => [name, style.getPropertyValue(`--isomines-${name}`)]);
  return { theme: dark ? "dark" : "light", colours: Object.fromEntries(colours) };
}

export function watchLook(element: Element, onChange: () => void, signal: AbortSignal): void {
  let request = 0;
  const soon = (): void => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(() => {
      if (!signal.aborted) onChange();
    });
  };
  const observer = new MutationObserver(soon);
  for (const ancestor of selfAndAncestors(element))
    observer.observe(ancestor, { attributes: true });
  observer.observe(document.head, { attributes: true, childList: true, subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", soon, { signal });
  // A theme may fade in, or arrive in a style sheet.
  for (const type of ["transitionend", "load"]) {
    document.addEventListener(type, soon, { capture: true, signal });
  }
}
