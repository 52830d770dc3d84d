// The dialogs' sentences. This file defines the type that each other language must fill.

import { count } from "../../../../shell/words/format.ts";

export const en = {
  leftGame: "Resume previous game",
  openPrompt: "Paste a game of Town, or a link to one. You can also drop its file here.",
  startPageGameOver: "Start this page’s game over",
  coverWarning:
    "Do this if they have gone. They can take their seat back at any time, but the computer’s moves stand.",
  people: "People on this device",
  computers: "Computers",
  levelLabel: "The computers’ level",
  levels: { easy: "Easy", hard: "Hard" },
  filledTo: "Computers fill the table up to",
  noComputers: "None",
  tableNotes: {
    solo: "Alone, for a score.",
    computers: "You against the computer.",
    shared: "You pass the device around. Hands are hidden between turns.",
  },
  solo: "Alone",
  playerCount: (players: number): string => count(players, "player"),
  inRound: (round: number): string => `Round ${round}`,
  pointCount: (points: number): string => count(points, "point"),

  townSettings: { townPace: "The computers’ pace", townGuide: "Guide in the first round" },
  townOptions: { calm: "Calm", quick: "Quick", guided: "On", unguided: "Off" },

  linkToGame: "Copy a link to this game",
  linkToDeal: "Copy a link to the same deal",
  copyRecord: "Copy as text",
  saveRecord: "Save a file",
  shareWarning: "Whoever opens these gets a copy of their own, and can see every hand.",

  signsTitle: "What the signs mean",
  signs: {
    household:
      "The household is the townspeople’s purse, and no player’s. All wages go into it, and shops pay out of it.",
    wage: "Wages that are due at this round’s end, for all your workers.",
    coin: "Coins. They pay wages, and each is a point at the end.",
    laurel: "Points. A card’s right corner is its worth, in points or in a sale.",
    card: "Draw cards from the deck.",
    hand: "Discard from your hand. With ↑, a higher hand limit.",
    goods: "Goods: cards that are only for paying.",
    hammer: "Build a card from your hand. A minus is a discount.",
    worker:
      "Workers: at the top those still to send, and by a town all of them and their limit. With ↑, a higher limit.",
    hourglass: "It comes in the next round.",
    eye: "Look at that many cards, and keep one.",
    star: "Stars, which are points at the end.",
    flag: "Go first in the next round.",
    house: "After ×, points for each building. A coloured house counts only cards of that colour.",
  },

  allCards: "All cards",
  copies: (copies: number): string => `${copies} in the deck`,
  opensIn: (round: number): string => `From round ${round}`,

  helpGoal: "Have the most points after eight rounds: for buildings, bonuses, stars and cash.",
  helpSteps: [
    "In turn, send one worker to a free workplace: a public one, or a building of your own. Press it to read it, and again to send.",
    "A hammer lets you build a card from your hand. Pay its cost with other cards. Goods are only for paying.",
    "When all have worked, pay each worker’s wage into the household. Shops pay out of the household, if it has enough.",
    "If you are short, you must sell buildings, and no more than needed. They become public workplaces.",
    "Before you pay, cut your hand to its limit. Then new workers are ready, and another workplace opens.",
    "Landmarks take no worker and cannot be sold, but give bonuses at the end. More cash breaks a tie.",
  ] as [string, string, string, string, string, string],
  helpWages: (wages: string, penalty: number): string =>
    `Wages for each worker, round by round: ${wages}. Each coin left unpaid costs ${penalty} points.`,
  startGuide: "Play a guided round",
  keys: {
    "← ↑ ↓ →": "Move among the cards",
    "Enter, Space": "Choose a card. Again on a workplace, send the worker",
    C: "Confirm",
    Esc: "Take the choice back",
    "W, T, D": "Go to the public workplaces, your own, your hand",
    H: "Hint",
    "S, L": "Read the standings, the last moves",
    ", . Home End": "Step through a finished game",
  },
};

export type DialogWords = typeof en;
