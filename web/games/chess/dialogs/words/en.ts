// The dialogs' sentences. This file defines the type that each other language must fill.

import { count } from "../../../../shell/words/format.ts";

export const en = {
  offerDraw: "Offer a draw",
  resign: "Resign",
  resignAs: (side: string): string => `Resign as ${side}`,
  analyse: "Analyse",
  playFromHere: "Play from here",
  leftGame: "Resume previous game",
  openPrompt:
    "Paste a FEN, a PGN or a link. You can also drop a file, of up to 4 MB and 20,000 games.",

  startPageGameOver: "Start this page’s game over",
  opponent: "Opponent",
  opponents: { computer: "Computer", friend: "A friend", none: "Analysis" },
  side: "Your side",
  levelLabel: "Level",
  levelNames: ["First game", "Beginner", "Casual", "Keen", "Club", "Strong", "Expert", "Its best"],
  clock: "Clock",
  noClock: "None",
  clockName: (minutes = "", seconds = ""): string =>
    seconds === "0" ? `${minutes} min` : `${minutes} min + ${seconds} s`,
  startFrom: "Start from",
  starts: {
    standard: "The usual position",
    chess960: "A Chess960 position",
    shown: "The position on the board",
  },

  linkToGame: "Copy a link to this game",
  linkToPuzzle: "Copy a link to this puzzle",
  linkToPosition: "Copy a link to this position",
  copyFen: "Copy FEN",
  copyPgn: "Copy PGN",
  savePgn: "Save a PGN file",

  chooseGame: "Choose a game",
  search: "Search",
  untitled: "Untitled",
  noMatch: "No game matches.",
  playedAs: (side: string): string => `as ${side}`,
  moveCount: (moves: number): string => count(moves, "move"),

  helpGoal: "Attack the other king so that it cannot escape. That is checkmate, and wins.",
  helpSteps: [
    "Move: click or tap a piece, and then one of its dots. Or drag it there.",
    "Castle: move the king two squares, or onto its rook.",
    "Stuck? Press Hint for the piece, again for the reason, and again for the move.",
    "After a game, Review marks the mistakes and lets you play on from each.",
    "The field takes moves, such as e4, Nf3 or g1f3, and the words hint, undo, draw, accept, decline, resign, flip, review, next, back, last, clocks and pieces.",
    "Type a rank (4), a file (e) or a piece’s capital (N) there to hear what stands where.",
  ] as [string, string, string, string, string, string],
  keys: {
    "← ↑ ↓ →": "Walk the board",
    "Space, Enter": "Pick a piece, then its square",
    Esc: "Put it down, or leave the board",
    "/": "Type a move",
    ", . Home End": "Step through the game (← → too, off the board)",
    "V, M": "Next variation, next mistake",
    "H, U, F": "Hint, take back, rotate",
    "K Q R B N P": "Jump to your piece; with Shift, to the opponent’s",
    "1–8, I": "Read that rank, or the cursor’s file",
    "L, C, S": "Read the last move, the clocks, all pieces",
  },
};

export type DialogWords = typeof en;
