// Results for each board size and mode. Each browser adds only to its own tallies, so importing a
// file merges two histories, and importing it twice changes nothing.

import type { Counted } from "bridge/mines";
import type { Slot, Store } from "../../../shell/storage/store.ts";
import type { StoredFormat } from "../../../shell/storage/stored-format.ts";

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

export const STATISTICS_FORMAT: StoredFormat<Statistics> = {
  version: 1,
  isValid: ({ device, tallies }) =>
    typeof device === "string" && Object.values(tallies).flatMap(Object.values).every(isTally),
};

export function statisticsSlot(store: Store): Slot<Statistics> {
  return store.slot("statistics", STATISTICS_FORMAT);
}

/** Always afresh, since another tab may have finished a game meanwhile. */
export function readStatistics(slot: Slot<Statistics>): Statistics {
  return slot.read() ?? { device: Math.random().toString(36).slice(2), tallies: {} };
}

function fastest(times: number[]): number[] {
  return times.sort((a, b) => a - b).slice(0, BEST_TIMES);
}

export function countResult(
  slot: Slot<Statistics>,
  { category, result, time }: { category: string; result: Counted; time: number | undefined },
): void {
  const statistics = readStatistics(slot);
  const own = statistics.tallies[statistics.device] ?? {};
  const before = own[category] ?? NONE;
  const streakBefore = totals(statistics).get(category)?.streak ?? 0;
  const streak = { win: streakBefore + 1, finish: streakBefore, loss: 0 }[result];
  own[category] = {
    played: before.played + 1,
    won: result === "win" ? before.won + 1 : before.won,
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
    bestTimes: time === undefined ? before.bestTimes : fastest([...before.bestTimes, time]),
    lastPlayed: Date.now(),
  };
  slot.write({ ...statistics, tallies: { ...statistics.tallies, [statistics.device]: own } });
}

/** Each category, summed over all devices. */
export function totals(statistics: Statistics): Map<string, Tally> {
  const sums = new Map<string, Tally>();
  for (const ofDevice of Object.values(statistics.tallies)) {
    for (const [category, tally] of Object.entries(ofDevice)) {
      const sum = sums.get(category) ?? NONE;
      const latest = tally.lastPlayed >= sum.lastPlayed ? tally : sum;
      sums.set(category, {
        played: sum.played + tally.played,
        won: sum.won + tally.won,
        streak: latest.streak,
        bestStreak: Math.max(sum.bestStreak, tally.bestStreak),
        bestTimes: fastest([...sum.bestTimes, ...tally.bestTimes]),
        lastPlayed: latest.lastPlayed,
      });
    }
  }
  return sums;
}

export function bestTime(slot: Slot<Statistics>, category: string | undefined): number | undefined {
  if (category === undefined) return undefined;
  return totals(readStatistics(slot)).get(category)?.bestTimes[0];
}

export function mergeStatistics(slot: Slot<Statistics>, imported: Statistics): void {
  const statistics = readStatistics(slot);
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
