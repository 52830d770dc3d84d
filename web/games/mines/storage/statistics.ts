// Results for each board size and mode. Each browser adds only to its own tallies, so importing a
// file merges two histories, and importing it twice changes nothing.

import { type Format, Slot } from "../../../shell/storage/store.ts";

const BEST_TIMES = 5;

export interface Tally {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  /** Milliseconds, fastest first. */
  bestTimes: number[];
  lastPlayed: number;
}

export interface Statistics {
  /** Names this browser's tallies. */
  device: string;
  /** By device, then by category, such as `expert:no-guess` or `12x8/20:classic`. */
  tallies: Record<string, Record<string, Tally>>;
}

const NONE: Tally = { played: 0, won: 0, streak: 0, bestStreak: 0, bestTimes: [], lastPlayed: 0 };

function isTally({ played, won, streak, bestStreak, lastPlayed, bestTimes }: Tally): boolean {
  const numbers = [played, won, streak, bestStreak, lastPlayed, ...bestTimes];
  return numbers.every((number) => Number.isInteger(number) && number >= 0);
}

export const statisticsFormat: Format<Statistics> = {
  version: 1,
  isValid: ({ device, tallies }) =>
    typeof device === "string" && Object.values(tallies).flatMap(Object.values).every(isTally),
};

const slot = new Slot("statistics", statisticsFormat);

export function storedStatistics(): Statistics {
  return slot.read() ?? { device: Math.random().toString(36).slice(2), tallies: {} };
}

function fastest(times: number[]): number[] {
  return times.sort((a, b) => a - b).slice(0, BEST_TIMES);
}

/** `millis` is given for a win that may stand as a best time. */
export function countResult(category: string, won: boolean, millis?: number): void {
  // Read afresh, since another tab may have finished a game meanwhile.
  const statistics = storedStatistics();
  const own = statistics.tallies[statistics.device] ?? {};
  const before = own[category] ?? NONE;
  const streak = won ? (totals().get(category)?.streak ?? 0) + 1 : 0;
  own[category] = {
    played: before.played + 1,
    won: before.won + Number(won),
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
    bestTimes: fastest(before.bestTimes.concat(millis ?? [])),
    lastPlayed: Date.now(),
  };
  slot.write({ ...statistics, tallies: { ...statistics.tallies, [statistics.device]: own } });
}

/** Each category, summed over all devices. */
export function totals(): Map<string, Tally> {
  const sums = new Map<string, Tally>();
  for (const [category, tally] of Object.values(storedStatistics().tallies).flatMap(
    Object.entries<Tally>,
  )) {
    const sum = sums.get(category) ?? NONE;
    sums.set(category, {
      ...(tally.lastPlayed >= sum.lastPlayed ? tally : sum),
      played: sum.played + tally.played,
      won: sum.won + tally.won,
      bestStreak: Math.max(sum.bestStreak, tally.bestStreak),
      bestTimes: fastest([...sum.bestTimes, ...tally.bestTimes]),
    });
  }
  return sums;
}

export function mergeStatistics(imported: Statistics): void {
  const statistics = storedStatistics();
  const tallies = new Map(Object.entries(statistics.tallies));
  for (const [device, theirs] of Object.entries(imported.tallies)) {
    const ours = tallies.get(device) ?? {};
    const ahead = Object.entries(theirs).filter(
      ([name, tally]) => tally.played > (ours[name]?.played ?? 0),
    );
    tallies.set(device, { ...ours, ...Object.fromEntries(ahead) });
  }
  slot.write({ ...statistics, tallies: Object.fromEntries(tallies) });
}
