// What the trends, the daily calendar and challenges say. This file defines the type that each
// other language fills. All three come with the results' chunk.

import { count } from "../../../../shell/words/format.ts";

export const en = {
  // Trends
  board: "Board",
  style: "Flags",
  styles: { all: "Either way", flags: "With flags", noFlags: "No flags" },
  span: "Games",
  spans: { hundred: "Last 100", thousand: "Last 1,000", all: "All" },
  winRate: "Win rate",
  lastWins: (wins: number): string => (wins === 1 ? "last win" : `average of last ${wins}`),
  lastGames: (games: number): string => (games === 1 ? "last game" : `of last ${games}`),
  since: (games: number): string => `against the ${games} before`,
  overWins: (mean: string, wins: number): string => `${mean} over ${count(wins, "win")}`,
  overGames: (rate: string, games: number): string => `${rate} of ${count(games, "game")}`,
  meanOf: (mean: string, wins: number): string => `${mean} over ${wins}`,
  moving: (average: string): string => `trend ${average}`,
  chartsNote:
    "Dots are unaided wins on random boards, grouped when there are many. Lines are moving averages.",
  bestTimes: "Best times",
  noTrends: "Finish a game, and your times, speed and win rate will be charted here.",
  noSuchGames: "You have finished no such game on this board.",
  noTimedWins: "Win a random board without help, and your times will be charted here.",

  // The daily board
  dailyFigures: { streak: "Streak", bestStreak: "Longest", cleared: "Cleared", mean: "Average" },
  dayMarks: {
    timed: "First try",
    cleared: "Helped or retried",
    unfinished: "Unfinished",
    lost: "Lost",
  },
  previousMonth: "Previous month",
  nextMonth: "Next month",
  playToday: "Play today’s board",
  retryToday: "Try today’s board again",
  resumeToday: "Resume today’s board",
  clearedToday: (next: string): string => `Today’s board is cleared. The next comes at ${next}.`,
  dailyRules:
    "Clear the board each day to build a streak. Win it unaided at the first try, and it sets a time.",
  dailyBest: "Daily best",
  newDailyBest: "Your fastest daily yet!",
  streakOf: (days: number): string =>
    days === 1 ? "Come back tomorrow to make it a streak." : `${days} days in a row.`,

  // Making a challenge
  challengeAFriend: "Challenge a friend",
  yourTime: "Your time",
  challengeNote:
    "Your friend gets this board with the same opening, and races your progress. The link holds none of your moves.",
  answerNote: "Your friend will see your time beside theirs. The link holds none of your moves.",
  yourName: "Your name (optional)",
  copyChallenge: "Copy the link",
  noChallenge: "This game is too long to make a challenge of.",
  sendBack: "Send one back",

  // Taking one
  you: "You",
  friend: "Friend",
  yourFriend: "Your friend",
  race: (time: string): string => `A race against ${time}`,
  challenged: (name: string, time: string): string =>
    `${name} cleared this board in ${time}. Can you beat that?`,
  /** By how the reader's own time compares with the answer. */
  answered: {
    faster: (name: string, time: string, own: string): string =>
      `${name} answered in ${time}, so your ${own} stands.`,
    level: (name: string, time: string, _own: string): string => `${name} matched your ${time}.`,
    slower: (name: string, time: string, own: string): string =>
      `${name} beat your ${own}, in ${time}.`,
  },
  rivalFinished: (name: string): string => `${name} has finished.`,
  toBeat: "To beat",
  faster: "You won the race!",
  slower: "Cleared, in second place.",
  level: "A dead heat!",
  ahead: (name: string, gap: string): string => `${name} took ${gap} longer.`,
  behind: (name: string, gap: string): string => `${name} was ${gap} faster.`,
  levelWith: (name: string): string => `${name} took just as long.`,
  rivalStands: (name: string): string => `${name} wins the race.`,
  racedWithHelp: "You had help, so it does not count as a race.",
  racedAgain: "You had met this board before, so it does not count as a race.",
  challengeErrors: {
    damaged:
      "This challenge link is cut short or changed, so it has no time to beat. Ask for the whole link again.",
    newer: "This challenge comes from a newer Isomines, so its time cannot be shown here.",
  },
};

export type ResultWords = typeof en;
