// The school's sentences. This file defines the type that each other language must fill.

import type { Topic } from "bridge/mines-school";
import { count } from "../../../../shell/words/format.ts";

export const en = {
  tabs: { today: "Today", course: "Course", patterns: "Patterns" },
  figures: { done: "done", due: "due", rating: "rating", best: "best" },
  leave: "Leave",
  skip: "Skip",
  next: "Next",
  done: "Done",
  again: "Again",
  nextLesson: "Next lesson",
  place: (number: number, total: number): string => `${number} of ${total}`,
  solvedCount: (solved: number): string => `${solved} solved`,
  upNext: (lesson: string): string => `Next lesson: ${lesson}`,
  courseDone: "You have done every lesson.",

  drills: "Your drills",
  drillsAbout: "Moments from your own games, turned round.",
  noDrills: "Finish a game. Its needless guesses and long pauses come back here.",
  nextDrill: (when: string): string => `All done for now. The next comes back ${when}.`,
  allLearned: "You have learned them all. New games bring new ones.",
  causes: {
    guess: (when: string): string =>
      `You guessed here ${when}, but had a sure move. This is that spot, turned. Gaps hold no mines.`,
    hesitation: (when: string): string =>
      `You paused long here ${when}. This is that spot, turned. Gaps hold no mines.`,
  },
  drillWas: (topic: string): string => `The key: ${topic}.`,
  comesBack: (when: string): string => `It comes back ${when}.`,
  learned: "You have learned this one for good.",

  puzzles: "Puzzles",
  puzzlesAbout: "Endless, and as hard as you are good.",
  rating: (rating: number): string => `Rating ${rating}`,
  puzzleRule: "Gaps hold no mines. A wrong answer, a guess, a hint or a skip is a miss.",
  ratedAlready: "That counts as a miss. Finishing it costs nothing more.",
  puzzleWas: (topic: string, rating: number): string =>
    `The key: ${topic}. This puzzle is rated ${rating}.`,

  rush: "Rush",
  rushAbout: "As many as you can in three minutes.",
  rushRule: "They get harder. There are no hints, and the third miss ends it.",
  missesLeft: (misses: number): string => `${misses} ${misses === 1 ? "life" : "lives"} left`,
  rushOver: (isTimeUp: boolean, solved: number): string =>
    `${isTimeUp ? "Time is up" : "That was the third miss"}. You solved ${count(solved, "puzzle")}.`,
  newBest: "A new best!",
  bestIs: (best: number): string => `Your best is ${best}.`,

  patternsAbout:
    "From your games, drills and puzzles, the weakest first. Choose one to practise it.",
  standings: { weak: "Weak", growing: "Growing", strong: "Strong", untried: "Untried" },
  cleanOf: (clean: number, tries: number): string => `${clean} of ${tries} right`,
  slips: (slips: number): string => `${count(slips, "slip")} in your games`,

  topics: {
    oneNumber: {
      name: "One number",
      gist: "All its tiles, or none",
      lesson:
        "A number counts the mines around it, corners included. If they are all flagged, its other tiles are safe: press them. If it has just that many closed tiles, they are mines: switch to Mine, and press them.",
    },
    corner: {
      name: "Corners",
      gist: "A 1 with one tile left",
      lesson:
        "Look where a closed patch comes to a point. A 1 that touches only that corner gives you a mine, and that mine often fills the numbers beside it.",
    },
    oneOne: {
      name: "1-1",
      gist: "The third tile is safe",
      lesson:
        "Gaps and edges hold no mines. So the first 1 touches just two closed tiles, and its mine is in one of them. The next 1 touches both, so that is its mine too. Its other tiles are safe.",
    },
    oneTwo: {
      name: "1-2",
      gist: "The far tile is a mine",
      lesson:
        "Along a wall, a 1 lets only one mine into the two tiles that it shares with the 2. So the 2 needs its third tile: that is a mine. The 1’s own third tile is safe.",
    },
    oneTwoOne: {
      name: "1-2-1",
      gist: "Mines face the 1s",
      lesson:
        "This is 1-2 from both ends. The mines lie in front of the two 1s, and the tile in front of the 2 is safe.",
    },
    oneTwoTwoOne: {
      name: "1-2-2-1",
      gist: "Mines face the 2s",
      lesson:
        "This is 1-2 twice, back to back. The mines lie in front of the two 2s, and the tiles in front of the 1s are safe.",
    },
    reduction: {
      name: "Reduction",
      gist: "Take the flags off first",
      lesson:
        "Take each flag off the numbers that it touches. A 2 with one flag is a 1, and a 3 with one flag is a 2. Then the patterns you know appear.",
    },
    hole: {
      name: "Holes",
      gist: "Look through a gap",
      lesson:
        "One number sits in a gap of the wall. The number before the gap puts its mines in the tiles on either side. If that is all the inner number needs, the tiles behind it are safe.",
    },
    pair: {
      name: "Any two numbers",
      gist: "The rule behind the patterns",
      lesson:
        "Take two numbers that share tiles. If one needs as many more mines than the other as it has tiles of its own, those are all mines, and the other’s own tiles are safe.",
    },
    chain: {
      name: "What if",
      gist: "Three numbers or more",
      lesson:
        "When no pair helps, suppose that a tile is a mine, or safe, and follow that from number to number. If a number breaks, the opposite is true. Sometimes you must try two cases on the way. Hint walks you through it.",
    },
    counting: {
      name: "Counting mines",
      gist: "The counter is a clue too",
      lesson:
        "Near the end, look at how many mines are left, by the flag in the top bar. If the numbers need all of them, every other tile is safe. If they cannot hold them all, the rest lie elsewhere.",
    },
    guessing: {
      name: "Guessing well",
      gist: "When nothing is certain",
      lesson:
        "Classic boards can force a guess. A 1 among eight tiles risks 1 in 8 on each, and a 2 among three risks 2 in 3. The mines that are left spread over the tiles that touch no number. Compare, and take the least.",
    },
  } satisfies Record<Topic, unknown>,
};

export type SchoolWords = typeof en;
