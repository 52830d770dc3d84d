// The dialogs' sentences. This file defines the type that each other language must fill.

import { count } from "../../../../shell/words/format.ts";

export const en = {
  leftGame: "Resume previous game",
  openPrompt: "Paste a game of Town, or a link to one. You can also drop its file here.",
  startPageGameOver: "Start this page’s game over",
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

  allCards: "All cards",
  copies: (copies: number): string => `${copies} in the deck`,
  opensIn: (round: number): string => `From round ${round}`,

  helpGoal: "Have the most points after eight rounds: for buildings, bonuses, stars and cash.",
  helpSteps: [
    "In turn, send one worker to a free workplace: a public one, or a building of your own. Press it to read it, and again to send.",
    "A hammer lets you build a card from your hand. Pay its cost with other cards. Goods are only for paying.",
    "When all have worked, pay each worker’s wage into the household. Shops pay out of the household, if it has enough.",
    "If you are short, you must sell buildings, and no more than needed. They become public workplaces.",
    "Then cut your hand to its limit. New workers are ready, and another workplace opens.",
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
    "W, T, D": "Go to the workplaces, your town, your hand",
    H: "Hint",
    "S, L": "Read the standings, the last moves",
    ", . Home End": "Step through a finished game",
  },
};

export type DialogWords = typeof en;
