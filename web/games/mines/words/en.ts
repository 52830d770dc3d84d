// Every sentence of the game. This file defines the type that each other language must fill.

import type { Inference, Level, Pattern, Reason } from "bridge/mines";
import type { ByKind } from "../../../shell/tagged.ts";
import { shellWords } from "../../../shell/words/en.ts";
import { count } from "../../../shell/words/format.ts";
import { formatWords } from "./formats/en.ts";

/** What a reason's sentence needs to know besides the reason. */
export interface Facts {
  mine: boolean;
  /** The mark on the tiles that it decides. */
  sign: string;
  /** How many tiles it marks and decides, flagged mines it rests on, and numbers it uses. */
  tiles: number;
  decided: number;
  flags: number;
  clues: number;
  /** Whether the tile touches one of those numbers. */
  beside: boolean;
  percent: string;
}

function reasons(facts: Facts): ByKind<Reason> {
  const { mine, sign, tiles, decided, flags, clues, beside, percent } = facts;
  const one = tiles === 1;
  const subject = `the ${sign} tile${one ? "" : "s"}`;
  const verdict = mine ? (one ? "is a mine" : "are mines") : one ? "is safe" : "are safe";
  const so = `${subject} ${verdict}`;
  const ringed = `the ringed number${clues === 1 ? "" : "s"}`;
  /** What a number lacks beyond its flags. */
  const lacking = (number: number, needs: number): string =>
    count(needs, needs < number ? "more mine" : "mine");
  return {
    satisfied: ({ number }) => {
      if (number === 0) return `The ringed tile is blank, so it touches no mine: ${so}.`;
      const mines =
        sign === "✕"
          ? `${count(number, "mine")} that other numbers prove`
          : count(number, "flagged mine");
      return `The ringed ${number} already touches ${mines}, so ${so}.`;
    },
    crowded: ({ number }) =>
      `The ringed ${number} needs ${lacking(number, decided)}, and touches only ${count(decided, flags > 0 ? "unflagged tile" : "closed tile")}. So ${so}.`,
    pairSafe: ({ first, second, shared, elsewhere }) => {
      const room = elsewhere
        ? `and only ${elsewhere} can lie outside the stripes, so ${shared} must lie in them`
        : `and ${shared === 1 ? "it" : "they"} can only lie in the stripes`;
      const share = `${shared < second ? "its last" : "its"} mine${shared === 1 ? "" : "s"}`;
      return `The ringed ${first} needs ${lacking(first, shared + elsewhere)}, ${room}. That gives the boxed ${second} ${share}, so ${so}.`;
    },
    pairMine: ({ first, second, shared, needs }) =>
      `The boxed ${second} needs ${lacking(second, needs)}. ${
        shared
          ? `The ringed ${first} needs only ${shared}${shared < first ? " more" : ""}, so the stripes hold at most ${shared}. So ${so}.`
          : `The ringed ${first} needs none, so the stripes hold none. So ${so}.`
      }`,
    set: () => {
      const suppose = `If ${one ? "the" : "any"} ${sign} tile were ${mine ? "safe" : "a mine"}, the ringed numbers could not all be right.`;
      return `${suppose} So ${so}.`;
    },
    total: ({ left, most }) => {
      const remain = `${count(left, "mine")} ${left === 1 ? "is" : "are"} left`;
      if (left === 0) return `Every mine is flagged, so ${so}.`;
      if (clues === 0) return `${remain}, and just as many closed tiles. So ${so}.`;
      if (beside) return `${remain}. That count fits ${ringed} only if ${so}.`;
      const all = left === 1 ? "it" : left === 2 ? "both" : "them all";
      return mine
        ? `${remain}, and at most ${most} can lie by ${ringed}. The rest fill the other tiles, so ${so}.`
        : `Only ${remain}, and ${ringed} need${clues === 1 ? "s" : ""} ${all}. None is left for anywhere else, so ${so}.`;
    },
    guess: ({ exact }) =>
      exact
        ? `No tile can be proved safe, so you must guess. The ? tile is the safest, with a ${percent} chance of a mine.`
        : `This is too tangled to count in full, and no proof was found. The ? tile looks safest, at about ${percent}.`,
  };
}

const inferences: ByKind<Inference> = {
  suppose: ({ mine }) =>
    mine ? "Suppose the ● tile were a mine." : "Suppose the ○ tile were safe.",
  follows: ({ number, mine }) =>
    mine
      ? `Then the ringed ${number} would need a mine on each tile it has left: the outlined ●.`
      : `Then the ringed ${number} would have its mines, and the outlined ○ would be safe.`,
  firstCase: () => "The ringed number leaves two cases. First, try a mine on the outlined ●.",
  otherCase: () => "That case fails, which leaves the other: the outlined ○ would be safe.",
  breaks: ({ number, over }) =>
    `But then the ringed ${number} would touch too ${over ? "many" : "few"} mines.`,
  overTotal: ({ mines, left }) =>
    left < 0
      ? "But that is more mines than are left."
      : `But then ${count(mines, "more mine")} must lie by the rings, with ${left ? `only ${left}` : "none"} left.`,
  underTotal: ({ mines, left }) =>
    `But then the rings would leave room for ${count(mines, "mine")}, with ${left} still to place.`,
};

export const words = {
  ...shellWords,
  ...formatWords,

  // Starting and failing
  needsGame: "A puzzle or a figure needs a position to show.",
  newDay: "A new day has a new board. Your earlier one is in My games.",
  gaveUp: "No guess-free board was found with this many mines.",
  gaveUpOnLogic: "No board with this logic was found at this size.",
  playAnyLogic: "Play any no-guess board",
  playClassic: "Play a classic board",

  // The HUD
  minesLeft: "Mines left",
  time: "Time",
  found: "Found",
  chooseLevel: "Choose a level",
  progress: "Progress",
  toolSwitch: "What a tap does",
  tools: { dig: "Dig", flag: "Flag" },
  claims: { dig: "Safe", flag: "Mine" },
  undo: "Undo",
  pause: "Pause",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit the board",
  ways: {
    backToGame: "Back to your game",
    previousGame: "Resume previous game",
    addressBoard: "Back to this page’s board",
    restoreAnswers: "Restore my answers",
  },
  levels: {
    casual: "Casual",
    beginner: "Beginner",
    intermediate: "Intermediate",
    expert: "Expert",
  } satisfies Record<Level, string>,
  modes: { "no-guess": "No guessing", classic: "Classic" },
  logics: { any: "Any", easy: "Easy", medium: "Medium", hard: "Hard" },
  activities: { replay: "Replay", analysis: "Analysis", puzzle: "Puzzle" },
  daily: "Daily",

  // Captions
  startAnywhere: "Open any tile to start. The first is always safe.",
  startMarked: "Start on the marked tile.",
  flagIsOn: "Flag is on, so a tap plants a flag. Switch to Dig to start.",
  startUnknown: "This board has no start tile, so your first click may be a mine.",
  modeNotes: {
    "no-guess": "No guess is ever needed on this board.",
    classic: "A classic board: you may have to guess.",
  },
  importedBoard: "Open every safe tile. This board may need a guess.",
  analysing: "A position to study: try flags, hints and odds.",
  paused: "Paused.",
  dealing: "Finding a board that needs no guess…",
  reviewing: "Reviewing the moves…",
  zoomedToTap: "Zoomed in. Tap the tile again, or drag to look around.",
  oddsExact: "Each tile’s chance of a mine, in percent. ✓ is safe and ! is a mine.",
  oddsEstimated: "These odds are estimates, in percent. Only ✓ (safe) and ! (mine) are proved.",
  showOdds: "Show odds",
  hideOdds: "Hide odds",
  impossible: "This position is impossible: no layout fits its numbers and its mine total.",
  nothingLeft: "There is nothing left to find.",
  tooEarly: "There are no odds yet: the first tile is sure to be safe.",

  // Hints
  hintSteps: { explain: "Explain", next: "Next", follow: "Do it", dismiss: "Done" },
  firstClick: "Start on the ✓ tile. It is sure to be safe.",
  lookAt: (clues: number, pair: boolean, usesTotal: boolean): string =>
    pair
      ? "Compare the ringed number with the boxed one. Which closed tiles do they share?"
      : `Look at the ringed number${clues === 1 ? "" : "s"}${usesTotal ? ", and at how many mines are left" : clues === 1 ? " and the tiles around it" : " together"}.`,
  reasons,
  inferences,
  /** The others are named by their numbers. */
  patterns: { corner: "corner", hole: "hole" } as Partial<Record<Pattern, string>>,
  pattern: (name: string, reduced: boolean): string =>
    reduced ? `With flags taken off, a ${name} pattern.` : `A ${name} pattern.`,
  leaveOutProved: "Leave out the white tiles, which you proved safe.",
  wrongFlag: (flags: number): string =>
    flags === 1 ? "That flag is wrong." : "Those flags are wrong.",
  marks: {
    ringed: "Ringed",
    boxed: "Boxed",
    striped: "Striped",
    supposed: "Outlined",
    safe: "Safe",
    mine: "Mine",
    guess: "Safest",
  },

  // Puzzles
  puzzleTask: (total: number): string =>
    `${count(total, "tile")} can be worked out. Mark ${total === 1 ? "it" : "each"} as Safe or Mine.`,
  rightAnswer: (mine: boolean, left: number): string =>
    `Right: ${mine ? "a mine" : "safe"}. ${left} to go.`,
  safestTask: "No tile is certain. Mark the least risky one as Safe.",
  notSafest: (risk: string): string => `That tile has a ${risk} risk. Another is safer.`,
  foundSafest: "That is the best guess. These are the odds, in percent.",
  wrongAnswer: "That is wrong.",
  onlyAGuess: (risk: string): string =>
    `That would be a guess: the tile could be a mine (${risk}) or safe.`,
  solved: "Solved! You found everything that can be proved.",

  // The end
  result: "Result",
  won: "You won!",
  lost: "You hit a mine.",
  safeMoveExisted: "There was a safe move: the ✓ tile.",
  noSafeMove: (exact: boolean, risk: string): string =>
    exact
      ? `No safe move existed. That one had a ${risk} risk.`
      : `No safe move was found. That one had about a ${risk} risk.`,
  assisted: "Assisted, so it adds no win or best time.",
  seenBefore: "You had seen these mines, so it does not count.",
  uncounted: "Boards like this one are not counted in the statistics.",
  metBefore: "You had met this board before, so it sets no best time.",
  unranked: "This board sets no best time.",
  newBest: "A new personal best!",
  efficiency: "Efficiency",
  best: "Best",
  challenge: "Challenge",
  calendar: "Calendar",
  withLogic: (depth: string): string => `${depth} logic`,
  playAgain: "Play again",
  retry: "Retry this board",
  seconds: (amount: string): string => `${amount} s`,

  // Replays
  cleared: "Cleared",
  actions: { open: "Open", flag: "Flag", chord: "Chord", undo: "Undo" },

  // For screen readers
  boardSummary: (width: number, height: number, mines: number): string =>
    `Minefield, ${count(width, "column")} by ${count(height, "row")}, ${count(mines, "mine")}.`,
  keysInBrief:
    "Arrows move, Space opens, F flags, Q notes a question mark, S reads the neighbours, J jumps to the next unfinished number, H gives a hint.",
  place: (column: number, row: number): string => `column ${column}, row ${row}`,
  appearances: {
    closed: "closed",
    question: "question mark",
    flag: "flag",
    wrongFlag: "wrong flag",
    hit: "exploded mine",
    mine: "mine",
    hole: "no tile",
    blank: "blank",
  },
  compass: [
    "Up",
    "Up right",
    "Right",
    "Down right",
    "Down",
    "Down left",
    "Left",
    "Up left",
  ] as Eight,
  arrows: { up: "Up", right: "Right", down: "Down", left: "Left" },
  around: "Neighbours",
  nextNumber: "Next number",
  provenSafe: "safe",
  provenMine: "certain mine",
  risk: (risk: string): string => `${risk} risk`,
  opened: (tiles: number): string => `Opened ${count(tiles, "tile")}.`,
  undone: "Move undone.",
  refusals: {
    noSuchTile: "There is no tile here.",
    gameOver: "The game is over.",
    noMinefield: "This position has no mine layout, so tiles cannot be opened.",
    flagged: "This tile is flagged.",
    alreadyOpen: "This tile is already open.",
    notOpen: "Only a number can open its neighbours.",
    wrongFlagCount: "To open around a number, first flag exactly that many neighbours.",
    nothingToOpen: "Nothing is left to open here.",
    nothingToUndo: "There is nothing to undo.",
  },

  // Dialogs
  sizeLine: (width: number, height: number, mines: number): string =>
    `${width}×${height} · ${count(mines, "mine")}`,
  dailyBoard: "Daily board",
  pad: "Cursor buttons",
  views: { iso: "Isometric", flat: "Top-down" },
  statistics: "Statistics",
  school: "School",
  learn: "Learn",
  practise: "Practise",
  drillsDue: (drills: number): string => `${count(drills, "drill")} due`,

  // Sharing and opening
  copyResult: "Copy result",
};

type Eight = [string, string, string, string, string, string, string, string];

export type Words = typeof words;
