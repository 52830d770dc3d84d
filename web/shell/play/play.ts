// The play page: it frames the game, so that it never names a hashed file itself.

import { html } from "../dom.ts";
import { navigationTiming } from "../redirects.ts";
import { gamePageOf } from "../urls.ts";
import { inReadersLanguage } from "../words/boot.ts";
import { PLAY_WORDS } from "./words.ts";

/** Put in by the build. */
declare const GAME_TITLE: string;

const REFUSED = "isomines:refused";
const gamePage = gamePageOf((document.currentScript as HTMLScriptElement).src);

/** Where the host's redirects lead. If it cannot be asked, the URL itself. */
async function destinationOf(url: URL): Promise<URL> {
  const response = await fetch(url, { method: "HEAD" }).catch(() => undefined);
  return response ? new URL(response.url) : url;
}

/** Straight to where the redirects end, since they might drop the query. */
async function goToGamePage(): Promise<void> {
  const destination = await destinationOf(gamePage);
  location.replace(destination + location.search + location.hash);
}

function frameGame(): void {
  const src = gamePage + location.search + location.hash;
  const allow = "fullscreen; clipboard-write";
  const frame = html("iframe", { title: GAME_TITLE, allow, src, name: src });
  frame.addEventListener("load", () => {
    // Where a site forbids frames, the browser puts in an error page, of an origin of its own.
    const isRefused =
      gamePage.origin === origin && frame.contentDocument?.URL.startsWith(origin) !== true;
    if (isRefused) dispatchEvent(new Event(REFUSED));
    else frame.focus();
  });
  document.querySelector("main")?.replaceChildren(frame);
}

/** The link that the reader followed is gone, so all that we can learn is how the host behaves. */
async function mayHaveLostQuery(): Promise<boolean> {
  if (location.search !== "" || !navigationTiming()?.redirectCount) return false;
  const destination = await destinationOf(new URL("?probe", gamePage));
  return destination.search === "";
}

async function warnOfLostQuery(): Promise<void> {
  const words = inReadersLanguage(PLAY_WORDS);
  if (!(await mayHaveLostQuery())) return;
  const close = html("button", { type: "button" }, words.close);
  const dialog = html(
    "dialog",
    { "aria-label": GAME_TITLE },
    html("p", {}, words.lostQuery),
    close,
  );
  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => document.querySelector("iframe")?.focus());
  document.body.append(dialog);
  dialog.showModal();
}

// Only once: leaving would cancel a second call's request, and that call would lose the query.
addEventListener(REFUSED, goToGamePage, { once: true });
frameGame();
addEventListener("hashchange", frameGame);
// Firefox fires no `load` for a frame that this page's own policy forbids.
addEventListener("securitypolicyviolation", ({ blockedURI, disposition, effectiveDirective }) => {
  const isOurFrame = effectiveDirective === "frame-src" && blockedURI.startsWith(gamePage.origin);
  if (isOurFrame && disposition === "enforce") dispatchEvent(new Event(REFUSED));
});
void warnOfLostQuery();
