// The first script of a game's page. It undoes a host's redirects, fetches afresh a cached page
// whose hashed files are gone, and says why a game cannot start.
//
// It is unhashed, so it is there for a page of any build. A copy lies in `game-assets/`, which is
// where a page that has lost its slash looks for it. Keep it working with every released page.

import { html } from "./dom.ts";
import { restoreQuery, restoreSlash } from "./redirects.ts";
import { BOOT_WORDS, inReadersLanguage } from "./words/boot.ts";

const MARKER = "refetched";
/** The magic number and the version, and nothing else. */
const EMPTY_WASM = [0, 97, 115, 109, 1, 0, 0, 0];

restoreSlash();
restoreQuery();

const words = inReadersLanguage(BOOT_WORDS);
const address = new URL(location.href);
const isSecondTry = address.searchParams.has(MARKER);
let recovering = false;
/** Set when the cause is known to be something other than the connection. */
let cause: string | undefined;

if (isSecondTry) {
  address.searchParams.delete(MARKER);
  history.replaceState(history.state, "", address);
}

/** Mends the browser's cache for next time. False when the site cannot be reached. */
async function refetch(): Promise<boolean> {
  try {
    await fetch(address, { cache: "reload" });
    return true;
  } catch {
    return false;
  }
}

async function recover(): Promise<void> {
  if (recovering) return;
  recovering = true;
  if (!isSecondTry && (await refetch()) && !cause) {
    // The marker gets past any cache but the browser's.
    address.searchParams.set(MARKER, String(Date.now()));
    location.replace(address);
  } else {
    showFailure();
  }
}

/** Only if the site answers, or the browser's error page would take this one's place. */
async function retry(): Promise<void> {
  if (await refetch()) location.reload();
}

function failFor(knownCause: string): void {
  cause ??= knownCause;
  showFailure();
}

function showFailure(): void {
  if (document.readyState === "loading") {
    // Not DOMContentLoaded, which would wait for the game's script.
    document.addEventListener("readystatechange", showFailure, { once: true });
    return;
  }
  const error = cause ?? words.download;
  const shown = document.getElementById("fatal");
  if (shown?.firstChild?.textContent === error) return;
  shown?.remove();
  const message = html("div", { id: "fatal" }, html("p", { role: "alert" }, error));
  if (!cause) message.appendChild(html("button", {}, words.retry)).addEventListener("click", retry);
  // Hidden, not removed: the game's script may have arrived, and looks for them as it loads.
  for (const part of document.querySelectorAll<HTMLElement>("main > *")) part.hidden = true;
  document.querySelector("main")?.append(message);
  // The sentence is no secret, so any parent may hear it.
  parent.postMessage({ isomines: 1, type: "failed", error }, "*");
}

try {
  // Browsers differ in which of these two steps a policy forbids.
  new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(EMPTY_WASM)));
} catch {
  const hasWasm = typeof WebAssembly !== "undefined";
  failFor(hasWasm ? `${words.policy} script-src 'wasm-unsafe-eval'` : words.noWasm);
}

addEventListener("securitypolicyviolation", ({ blockedURI, disposition, effectiveDirective }) => {
  // A host may add scripts of its own to the page, and the game does not need those.
  if (disposition === "enforce" && blockedURI.includes("/assets/game-")) {
    failFor(`${words.policy} ${effectiveDirective.replace("-elem", "")} 'self'`);
  }
});
addEventListener("isomines:missing", recover);
addEventListener(
  "error",
  ({ target }) => {
    const isFile = target instanceof HTMLScriptElement || target instanceof HTMLLinkElement;
    if (isFile && target.outerHTML.includes("assets/game-")) void recover();
  },
  true,
);
