// Reloading without loss: what storage would not take goes along, and no error page takes over.

import type { Kept } from "./protocol.ts";

const PROBE_TIMEOUT_MILLIS = 10_000;

/** What the page has to say afterwards. */
export type ReloadReason = "imported";

/** What a page hands to itself across a reload. */
export interface Handover {
  kept: Kept;
  reason?: ReloadReason;
}

/** Once only: at a later reload it would be stale, and hide what storage has taken since. */
export function takeHandover(): Handover {
  const { kept, reason } = history.state ?? {};
  if (kept) history.replaceState({ kept: {} }, "");
  return { kept: { ...kept }, reason };
}

export function reloadWith(handover: Handover): void {
  history.replaceState(handover, "");
  location.reload();
}

/** If it is not, a reload would replace the game with the browser's error page. */
export async function isSiteReachable(): Promise<boolean> {
  const signal = AbortSignal.timeout(PROBE_TIMEOUT_MILLIS);
  try {
    await fetch(location.href, { method: "HEAD", mode: "no-cors", cache: "no-store", signal });
    return true;
  } catch {
    return false;
  }
}
