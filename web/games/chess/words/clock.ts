// A time control as players write it.

import type { TimeControl } from "bridge/chess";

export function clockName(clock?: TimeControl): string {
  return clock ? `${clock.initialMillis / 60_000}+${clock.incrementMillis / 1000}` : "";
}
