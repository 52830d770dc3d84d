// The relays that an author names, and their place in a game's page.

import { RELAYS_META } from "../shell/room/relay-list.ts";

const MOST_RELAYS = 8;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** As a browser will ask for it. */
export function checkRelayUrl(typed: string): string {
  const url = URL.canParse(typed.trim()) ? new URL(typed.trim()) : undefined;
  const problem = (cause: string): Error => new Error(`the relay "${typed}" ${cause}`);
  if (/[,\s]wss?:/i.test(typed.trim())) throw problem("is several: give --relay once for each");
  if (url?.protocol !== "wss:" && url?.protocol !== "ws:") {
    throw problem("is no URL like wss://relay.example, or on this machine ws://127.0.0.1:7447");
  }
  if (url.protocol === "ws:" && !LOOPBACK.test(url.hostname)) {
    throw problem("must begin with wss://, since ws:// is only for this machine");
  }
  if (url.username || url.password || url.href.includes("#")) {
    throw problem("cannot have a password or a #");
  }
  return url.href;
}

/** From the values of `--relay`. */
export function chooseRelays(typed: string[]): string[] {
  if (typed.length === 1 && typed[0]?.trim().toLowerCase() === "none") return [];
  const relays = [...new Set(typed.map(checkRelayUrl))];
  if (relays.length > MOST_RELAYS) throw new Error(`name at most ${MOST_RELAYS} relays`);
  return relays;
}

/** `page` is a game's `index.html` as it was built. */
export function withRelays(page: string, relays: string[]): string {
  if (relays.length === 0) return page;
  const content = relays.join(" ").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return page.replace(
    "<title>",
    () => `<meta name="${RELAYS_META}" content="${content}">\n    <title>`,
  );
}
