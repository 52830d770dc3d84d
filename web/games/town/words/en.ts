// Town's sentences. This file defines the type that each other language must fill. The cards'
// names are in their rows, in the rules.

import type { PlayerReport } from "bridge/town";
import { shellWords } from "../../../shell/words/en.ts";
import { count } from "../../../shell/words/format.ts";

const cards = (amount: number): string => count(amount, "card");
const coins = (amount: number): string => count(amount, "coin");
const goods = (amount: number): string => count(amount, "good");
const points = (amount: number): string => count(amount, "point");
const workers = (amount: number): string => count(amount, "worker");

/** `pointsEach` is for stars. */
type StepText = (amount: number, pointsEach: number) => string;
/** `named` are the event's cards. */
type DeedText = (amount: number, named: string) => string;

const steps = {
  draw: (amount) => `Draw ${cards(amount)}.`,
  discard: (amount) => `Discard ${cards(amount)}.`,
  goods: (amount) => `Take ${goods(amount)}.`,
  earn: (amount) => `Take ${coins(amount)} from the household.`,
  build: (less): string =>
    less > 0 ? `Build for ${cards(less)} less.` : "Build a card from your hand.",
  hire: (amount) => `Hire ${workers(amount)}, who can start at once.`,
  train: (amount) => `Hire ${workers(amount)}, who starts next round.`,
  reveal: (amount) => `Look at ${cards(amount)} and keep one.`,
  reserve: (amount) => `Get ${goods(amount)} next round.`,
  token: (amount, each) => `Gain ${count(amount, "star")} (${points(amount * each)}).`,
  lead: (): string => "Go first next round.",
} satisfies Record<string, StepText>;

const deeds = {
  drew: (_, named) => `drew ${named}`,
  discarded: (_, named) => `discarded ${named}`,
  cut: (_, named) => `discarded ${named} to meet the hand limit`,
  tookGoods: (amount) => `took ${goods(amount)}`,
  earned: (amount) => `took ${coins(amount)}`,
  built: (_, named) => `built ${named}`,
  hired: (amount) => `hired ${workers(amount)}`,
  trained: (amount) => `hired ${workers(amount)} for next round`,
  revealed: (_, named) => `looked at ${named}`,
  picked: (_, named) => `kept ${named}`,
  reserved: (amount) => `set ${goods(amount)} aside`,
  gainedTokens: (amount) => `gained ${count(amount, "star")}`,
  led: (): string => "will go first",
  sold: (amount, named) => `sold ${named} for ${coins(amount)}`,
  paidWages: (amount) => `paid ${amount} in wages`,
  leftUnpaid: (amount) => `left ${amount} unpaid`,
} satisfies Record<string, DeedText>;

export const words = {
  ...shellWords,
  cannotShow: "This game cannot be shown.",
  otherGame: "This is your later game, not this page’s.",
  addressGame: "Back to this page’s game",
  sentence: (text: string): string => `${text}.`,
  list: (items: string[]): string =>
    [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(" and "),

  // The table.
  you: "You",
  colours: ["Blue", "Red", "Yellow", "Purple"] as [string, string, string, string],
  computer: (name: string): string => `${name} (computer)`,
  table: "The table",
  players: "Players",
  publicPlaces: "Public workplaces",
  comingNext: (names: string): string => `Next round: ${names}`,
  yourTown: "Your town",
  ownPlaces: "The town’s workplaces",
  noOwnPlaces: "What is built here becomes a workplace for its owner alone.",
  goodsGiven: (given: number): string => `${given} chosen.`,
  giving: (named: string): string => `You give up ${named}.`,
  buildingsOf: (name: string): string => `Buildings: ${name}`,
  hand: "Hand",
  emptyHand: "No cards in your hand",
  offer: "Cards to choose from",
  meters: { round: "Round", bill: "Wages due", cash: "Cash", household: "Household" },
  stats: {
    cards: "Cards, and the hand limit",
    workers: "Workers, and their limit",
    reserved: "Goods that come next round",
    points: "Points so far",
    nextStart: "Goes first next round",
  },
  tableStanding: (round: number, rounds: number, household: number): string =>
    `Round ${round} of ${rounds}. The household has ${coins(household)}.`,
  playerStanding: (name: string, { cash, bill, available, score }: PlayerReport): string =>
    `${name}: ${coins(cash)}, ${bill} due in wages, ${workers(available)} to send, ${points(score.total)}.`,
  toMove: "To move.",

  // Cards.
  suits: {
    farming: "Farming",
    industry: "Industry",
    building: "Crafts",
    trade: "Trade",
    landmark: "Landmark",
    public: "Public",
    goods: "Goods",
  },
  facts: (suit: string, cost: number, worth: number): string =>
    `${suit}, cost ${cost}, worth ${worth}.`,
  steps: steps as Record<keyof typeof steps, StepText>,
  limits: {
    handLimit: (more: number): string => `Hand limit +${more}.`,
    workerLimit: (more: number): string => `Worker limit +${more}.`,
  },
  bonus: (amount: number, each: string): string => `${points(amount)} for each ${each}.`,
  counted: {
    buildings: "of your buildings",
    workers: "of your workers",
    tokens: "of your stars",
    farming: "farming building",
    industry: "industry building",
    building: "crafts building",
    trade: "trade building",
    landmark: "landmark",
    public: "public workplace",
    goods: "card of goods",
  },
  onlyPayment: "Only for paying.",
  faceDown: "A card, face down.",
  canBeChosen: "You can choose it.",
  workedBy: (names: string): string => `Working here: ${names}.`,

  // What there is to do.
  asks: {
    send: "Your turn. Choose a workplace.",
    sendBy: (name: string): string => `${name}, choose a workplace.`,
    sendTo: (place: string): string => `Send a worker to the ${place}?`,
    build: "Choose a card to build.",
    payFor: (name: string, price: number, given: number): string =>
      price === 0
        ? `Build the ${name} for nothing?`
        : `Pay ${cards(price)} for the ${name}: ${given} chosen.`,
    discard: (price: number, given: number): string => `Discard ${cards(price)}: ${given} chosen.`,
    pick: "Choose one card to keep.",
    sell: (short: number, raised: number): string =>
      `Wages are ${coins(short)} short. Sell buildings: ${raised} raised.`,
    cut: (limit: number, price: number, given: number): string =>
      `You may keep ${limit}. Discard ${cards(price)}: ${given} chosen.`,
    wages: (bill: number): string => `The round is over. Wages come to ${coins(bill)}.`,
  },
  confirmations: {
    send: "Send worker",
    build: "Build",
    discard: "Discard",
    pick: "Keep",
    sell: "Sell",
    cut: "Discard",
    wages: "Pay wages",
  },
  dues: {
    send: "to send a worker",
    build: "to build",
    discard: "to discard",
    pick: "to keep a card",
    sell: "to sell buildings",
    cut: "to discard",
    wages: "to pay wages",
  },
  waitingFor: (names: string, due: string): string => `Waiting for ${names} ${due}.`,
  suggestion: "Hint:",
  selling: "Each brings its worth in coins, and becomes a public workplace.",
  cashAfterWages: (left: number): string => `They go to the household, and leave you ${left}.`,
  cannotPay: (unpaid: number, penalty: number): string =>
    `With nothing to sell, ${unpaid} will stay unpaid. That costs ${points(penalty)}.`,
  notYours: "Only its owner can work here.",
  needsBuilder: "To build it, first choose a workplace with a hammer.",
  handOver: (name: string): string => `Pass the device to ${name}.`,
  iAm: (name: string): string => `I am ${name}`,
  deliver: "Your cards turn over once your move is delivered.",
  away: "A computer is playing for you.",
  takeSeatBack: "Take my seat back",
  cover: (name: string): string => `Let a computer play for ${name}`,
  covered: (name: string): string => `A computer now has this seat: ${name}.`,
  returned: (name: string): string => `Back at the table: ${name}.`,
  unveiled: (names: string): string => `Turned over: ${names}.`,
  rewritten: "Two moves for one seat crossed. The game goes on from the other one.",
  notStarted: "The game has not begun yet.",
  watching: "You are only watching this game.",

  // The guide.
  skipGuide: "Skip guide",
  lessons: {
    welcome:
      "Build the most valuable town in eight rounds. You have two workers to send. Press the workplace with the arrow.",
    send: "You can look at anything before you decide. Send worker makes the move.",
    build: "A card’s left corner is its cost, in other cards. Its right corner is its points.",
    pay: "You pay with cards, and goods are there for it. Choose which to give up, and confirm.",
    turns: "Players take turns. Most workplaces take one worker, and are then full for the round.",
    ownBuilding: "Your own buildings are workplaces too, and nobody else can take them. Try it.",
    moreCards: "Now gather cards for your next building. If in doubt, press Hint.",
    wages: "Every worker is paid at the round’s end, and wages rise. They go into the household.",
    shops:
      "Shops like the Stall pay out of the household. If wages outrun your cash, you sell a building, as most players do. Over to you!",
  },

  // The log.
  log: "Log",
  emptyLog: "Every move is noted here.",
  cardCount: cards,
  goodsCount: goods,
  deeds: deeds as Record<keyof typeof deeds, DeedText>,
  entry: (name: string, place: string, done: string[]): string => {
    if (!place) return `${name} ${done.join(", ")}.`;
    return `${name} at the ${place}${done.length > 0 ? ": " : ""}${done.join("; ")}.`;
  },
  roundBegan: (round: number, wage: number, opened: string): string =>
    `Round ${round}. Wages are ${wage} a worker. The ${opened} opens.`,

  // The end.
  results: {
    buildings: "Buildings",
    bonus: "Bonuses",
    tokens: "Stars",
    cash: "Cash",
    penalty: "Unpaid",
    total: "Total",
  },
  youWin: (total: number): string => `You win with ${points(total)}!`,
  wins: (name: string, total: number): string => `${name} wins with ${points(total)}.`,
  sharedWin: (names: string, total: number): string =>
    `${names} share the win, with ${points(total)}.`,
  ranks: {
    camp: "a camp",
    hamlet: "a hamlet",
    village: "a village",
    town: "a town",
    city: "a city",
  },
  soloResult: (total: number, rank: string, next?: number): string =>
    `${points(total)}: you built ${rank}.${next ? ` The next rank takes ${next}.` : ""}`,
  stepBack: "Step back through it, with open hands.",
  reviewing: (stop: number, last: number, name: string): string =>
    `Move ${stop} of ${last}. Hand: ${name}.`,

  // What is refused.
  refusals: {
    gameOver: "The game is over.",
    notYourTurn: "It is not your turn.",
    notNow: (due: string): string => `The game waits for you ${due}.`,
    notThere: (name: string): string => `There is no ${name} to choose there.`,
    occupied: "It is full for this round.",
    noWork: "A landmark takes no worker. It scores at the end.",
    lastRound: "There is no next round.",
    tooFewCards: (needed: number, held: number): string =>
      `It takes ${cards(needed)}, and you have ${held}.`,
    householdShort: (needed: number, held: number): string =>
      `It pays ${needed}, and the household has only ${held}. Wages refill it.`,
    nothingToBuild: "You have no building that you can pay for.",
    workerLimit: (limit: number): string => `You have room for only ${workers(limit)}.`,
    notABuilding: "Goods cannot be built. Choose the building first.",
    tooDear: (needed: number, held: number): string =>
      `It takes ${needed} other ${needed === 1 ? "card" : "cards"}, and you have ${held}.`,
    wrongCount: (needed: number, chosen: number): string =>
      `Choose ${cards(needed)}, not ${chosen}.`,
    unsaleable: "A landmark cannot be sold.",
    saleTooSmall: (missing: number): string => `That is still ${coins(missing)} short.`,
    saleTooLarge: (name: string): string => `Sell no more than you must: keep the ${name}.`,
  },
  atLine: (line: number, text: string): string => `Line ${line}, “${text}”:`,
  faults: {
    tooLarge: "That is over 100 kB, which no game of Town is.",
    noHeading: "That is no game of Town. One begins like “town 1 players 2 seed 7”.",
    newer: "That game comes from a newer Isomines.",
    badHeading: "The first line must be like “town 1 players 2 bots 1 level easy seed 7”.",
    unreadable: "That is no move. Moves are like “send yard” or “build inn goods goods”.",
  },
};

export type Words = typeof words;
