// Undoes what a host's redirects did to a page's URL.

import { lacksSlash } from "./urls.ts";

/**
 * Makes a page at `…/<slug>` resolve its relative URLs as it would at `…/<slug>/`. It must run
 * before the parser meets them. Going to the right URL is no cure: the host may redirect it back.
 */
export function restoreSlash(): void {
  if (!lacksSlash(location)) return;
  const given = location.href;
  const folder = new URL(given);
  folder.pathname += "/";
  const base = document.createElement("base");
  base.href = folder.href;
  // Where a policy's `base-uri` forbids the element, the base may freeze at the URL of that moment.
  showUrl(folder);
  document.head.append(base);
  // The host's own form is best, since a reload of it meets no redirect.
  showUrl(given);
  if (document.baseURI !== folder.href) showUrl(folder);
}

function showUrl(url: URL | string): void {
  // Not every browser lets a sandboxed page change its path.
  if (origin !== "null") history.replaceState(history.state, "", url);
}

export function navigationTiming(): PerformanceNavigationTiming | undefined {
  return performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined;
}

/** Gives a framed page back the query that its frame asked for. */
export function restoreQuery(): void {
  // After the first load, an empty query is the game's own doing.
  if (location.search !== "" || navigationTiming()?.type === "reload") return;
  // Unlike `URL`, a link takes any text without throwing.
  const asked = document.createElement("a");
  // Another origin's frame element is hidden from us, but its name is not.
  asked.href = window.frameElement?.getAttribute("src") ?? window.name;
  if (asked.search === "" || asked.pathname === location.pathname) return;
  const restored = new URL(location.href);
  restored.search = asked.search;
  history.replaceState(history.state, "", restored);
}
