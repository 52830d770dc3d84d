// The players, as the page names and counts them.

import type { Report, Seat } from "bridge/town";
import type { Words } from "./words/en.ts";

/** One who gave no name is called by their colour. */
export function nameOf(
  words: Words,
  { names, you }: { names: string[]; you?: Seat },
  seat: Seat,
): string {
  return seat === you ? words.you : names[seat] || (words.colours[seat] ?? "");
}

export function awaitedSeats({ table }: Report): Seat[] {
  return table.players.flatMap(({ due }, seat) => (due ? [seat] : []));
}

/** Whose cash and wages are in view. For a spectator, that is whoever is to move. */
export function followedSeat(report: Report): Seat {
  const { viewer, task } = report;
  return viewer ?? (task.kind === "handOver" ? task.seat : (awaitedSeats(report)[0] ?? 0));
}
