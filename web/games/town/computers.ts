// Times the computers' moves, so that each can be seen.

import type { Pause } from "bridge/town";
import type { Page, Show } from "./page.ts";

const PAUSE_MILLIS = { none: 0, short: 600, long: 1000 };
const QUICK_SHARE = 0.2;
/** Pages that stand by wait for different times, so that only one of them steps in. */
const STAND_BY_MILLIS = 5000;
const STAND_BY_MILLIS_PER_SEAT = 1500;

export function paceComputers({ run, rust, settings }: Page): Show {
  let timer: number | undefined;
  let timed = "";

  function millisOf(pause: Pause, seat: number): number {
    if (pause === "standBy") return STAND_BY_MILLIS + seat * STAND_BY_MILLIS_PER_SEAT;
    return PAUSE_MILLIS[pause] * (settings.get("townPace") === "quick" ? QUICK_SHARE : 1);
  }

  return ({ computer, revision, you }) => {
    // Looking at a card must not hold a computer up.
    const awaited = `${computer} ${revision}`;
    if (awaited === timed) return;
    timed = awaited;
    clearTimeout(timer);
    if (!computer) return;
    timer = window.setTimeout(() => run(rust.moveComputer), millisOf(computer, you ?? 0));
  };
}
