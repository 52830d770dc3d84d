// Every sentence of the territory page. Each other language must fill this type.

import type { ArenaError, Direction, Geometry } from "bridge/territory";
import type { ByKind } from "../../../shell/tagged.ts";
import { shellWords } from "../../../shell/words/en.ts";

const arenaErrors: ByKind<ArenaError> = {
  badCharacter: ({ line, character }) =>
    `Line ${line} has “${character}”. Type # for land and . for water.`,
  gap: ({ line }) =>
    `Line ${line} has a space between some of its tiles. Type . for water, and each row on a line of its own.`,
  ragged: ({ line, length, expected }) =>
    `The row on line ${line} is ${length} long, but the first is ${expected}. Fill each row up with . for water.`,
  mixedSigns: () => "The rows have both . and - in them. Type # for land, and only . for water.",
  tooLarge: ({ most }) => `An arena has at most ${most} rows of ${most} tiles.`,
  tooSmall: ({ fewest }) => `An arena needs at least ${fewest} tiles of land. Type # for each.`,
  pieces: ({ row, column }) =>
    `The land must be one piece, but the tile in row ${row}, column ${column} is not joined to the first by a side.`,
  hole: ({ row, column }) =>
    `The land must have no holes, but it shuts in the water in row ${row}, column ${column}.`,
};

export const words = {
  ...shellWords,
  territory: "Territory",
  cannotShow: "This game cannot be shown.",
  otherGame: "This is your later run, not this page’s game.",
  addressGame: "This page’s game",
  noGames: "Every run that you start is kept here.",

  // The bar and the dock.
  lives: "Lives",
  score: "Score",
  claimed: "Land claimed",
  goal: (percent: number): string => `Goal ${percent}%`,
  stage: (number: number): string => `Stage ${number}`,
  stages: "Stages",
  chooseStage: "Choose a stage",
  daily: "Daily",
  typedArena: "Own arena",
  pause: "Pause",
  paused: "Paused",
  turnBack: "Turn back",
  nextStage: "Next stage",
  tryAgain: "Try again",
  playAgain: "Play again",
  watch: "Watch",
  beatIt: "Beat this run",
  wait: "Wait",
  look: "Look",
  stepTo: { up: "Step up", right: "Step right", down: "Step down", left: "Step left" },
  replayTime: "Time in the replay",

  // The stages.
  stageNames: [
    "Meadow",
    "Elbow",
    "Crossroads",
    "Lagoon",
    "Anvil",
    "Horseshoe",
    "Diamond",
    "Stairs",
    "Butterfly",
    "Crown",
  ],
  /** From the second stage on. */
  stageNews: [
    "A pink walker patrols the edge. Cut off its stretch, and it has to start again.",
    "Crabs break a cut too. Trap them on your side for points.",
    "Gifts lie about. Claim the gem for points, or the snowflake to freeze every enemy.",
    "The boss charges. It turns red and shows its lane first.",
    "A fuse burns along your cut. Keep moving, and keep it short.",
    "Wasps make for your cut. Claim the heart for another life.",
    "The boss fires a ring of shots. Arrows show where they will go.",
    "The walkers are fast, and turn round to hunt you.",
    "The less land the boss has, the faster it gets.",
  ],
  whatIsNew: (news: string): string => `New: ${news}`,
  startBySteps: "Each arrow is one step. Nothing moves until you do.",
  resumeByKeys: "Press Enter, or click the island, to go on.",
  resumeByTouch: "Tap the island to go on.",
  previousRun: "Previous run",
  aim: "You are the blue one. Cut the sand in two, and the side without the boss is yours.",
  aboutDaily: "Today’s island and its enemies are the same for everyone.",
  startByKeys: "Press an arrow key to start.",
  startByTouch: "Tap to start, then slide a thumb anywhere on the island.",
  lessons: {
    cut: "The edge is safe here. Step onto the sand to start a cut.",
    close: "Reach any edge before the boss touches your line.",
    goal: "Cut again, until the bar reaches its mark.",
    cancel: "Is the boss too close? Turn back takes you home. So does Space.",
    corner: "Big cuts score most, so shut the boss into a small corner.",
  },
  reminder: (goal: number): string =>
    `Claim ${goal}% of the island. Big cuts and close calls score most.`,
  geometry: ({ corners, crossings, claimed, total }: Geometry): string =>
    `The boundary has ${corners} corners, and the ray crosses it ${crossings === 1 ? "once" : `${crossings} times`}. Free area ${total - claimed} + claimed ${claimed} = ${total}.`,

  // What happens.
  captured: (percent: number, points: string): string => `+${percent}% for ${points} points.`,
  daring: "Daring!",
  trapped: (count: number): string => `${count} trapped.`,
  giftsTaken: { gem: "A gem!", frost: "Frozen!", heart: "One more life!" },
  hits: {
    boss: "The boss touched your cut.",
    crab: "A crab touched your cut.",
    wasp: "A wasp touched your cut.",
    shot: "A shot hit your cut.",
    walker: "A walker caught you on the edge.",
    fuse: "The fuse caught up with you.",
  },
  cleared: "Cleared!",
  outOfLives: "No lives left.",
  outOfTime: "Twenty minutes are up.",
  points: (points: string): string => `${points} points`,
  yourBest: "Your best here",
  best: (points: string): string => `Best ${points}`,
  livesBonus: "Each life left adds 1,000.",
  lastCleared: "That was the last stage. Try the daily one!",
  fellShort: (share: number, goal: number): string => `You claimed ${share}%, and needed ${goal}%.`,
  replay: "A replay.",
  replayOfSteps: "A replay of a run played step by step.",
  replayResult: (ending: string, points: string): string => `${ending} ${points} points.`,

  // By ear.
  keysInBrief:
    "Arrows move, and Space gives up a cut. T switches to playing step by step, where each step is spoken. L describes the island, and the question mark lists all keys.",
  directions: { up: "Up", right: "Right", down: "Down", left: "Left" },
  threats: {
    boss: "Boss",
    crab: "Crab",
    wasp: "Wasp",
    shot: "Shot",
    walker: "Walker",
    fuse: "Fuse",
  },
  gifts: { gem: "Gem", frost: "Frost", heart: "Heart" },
  about: (name: string, details: string): string => `${name}: ${details}.`,
  position: (x: number, y: number): string => `At ${x}, ${y}.`,
  units: (direction: Direction, units: number): string => `${units} ${direction}`,
  here: "here",
  gap: (units: number): string => `${units} from hitting you`,
  nearing: "coming closer",
  ways: {
    along: (units: number): string => `edge for ${units}`,
    cut: (units: number): string => `${units} across the sand`,
    deadEnd: (units: number): string => `sand for ${units}, then your own cut`,
    retract: (units: number): string => `back along your cut for ${units}`,
    blocked: (_units: number): string => "no way",
  },
  warnings: {
    charge: "The boss is about to charge at your cut!",
    volley: "The boss is about to fire!",
  },
  inSteps: (steps: number): string => `Steps left: ${steps}.`,
  charging: "The boss is charging!",
  underWay: "Under way.",
  cutting: "Cutting.",
  cancelled: "Turning back.",
  blocked: "No way there.",
  standing: (share: number, goal: number, lives: number): string =>
    `${share}% claimed, and ${goal}% needed. ${lives} ${lives === 1 ? "life" : "lives"} left.`,

  // Settings.
  settingNames: { ...shellWords.settingNames, territoryView: "View", territoryPace: "Pace" },
  paces: { live: "Real time", step: "Step by step" },

  // Errors.
  tooLarge: "That is too long to be an arena or a run.",
  arenaErrors,
  recordErrors: {
    newer: "That run comes from a newer Isomines.",
    cutShort: "That run is incomplete. Its link may have been cut short.",
    badSetup: "That run is damaged: its stage, seed or arena cannot be read.",
    badInputs: "That run is damaged: its moves cannot be read.",
    tooLong: "That run is longer than the twenty minutes that a run can last.",
  },
};

export type Words = typeof words;
