// The dialogs' sentences. Each other language must fill this type.

export const en = {
  views: { flat: "Top-down", iso: "Isometric" },
  leftRun: "Resume previous run",
  watchRun: "Watch this run",
  noScore: "No score",
  unfinished: "Unfinished",
  lost: "Lost",
  totalOfBests: (points: string, cleared: number): string =>
    `${cleared} of 10 cleared. Your best scores add up to ${points}.`,
  linkToRun: "Copy a link to this run",
  linkToStage: "Copy a link to this stage",
  aboutLinks: "A run’s link replays it, and works its score out afresh.",
  openPrompt: "Paste a link to a run, or type an arena as rows of # for land and . for water.",
  eachStageAdds: "What each stage adds",
  helpSteps: [
    "Walk the edge of the sand. Step onto it to start a cut, and reach any edge to finish. The side without the boss becomes turf.",
    "An enemy that touches your cut costs a life. So does a walker that catches you on the edge. Then nothing hurts for a moment.",
    "Turn back gives up a cut, but it can still be hit until you are home.",
    "One big cut scores more than its parts. A cut that an enemy came close to is daring, and scores half as much again.",
    "By touch or mouse, slide anywhere on the island. Hold to keep going, or flick to go as far as you can. A gamepad works too.",
    "Step by step, in the menu, nothing moves until you do.",
  ],
  keys: {
    "← ↑ ↓ →, WASD": "Move",
    Space: "Turn back",
    Enter: "Start, pause, or go on to the next stage",
    "P, Esc": "Pause",
    N: "Start over",
    T: "Real time, or step by step",
    ".": "Step by step: wait",
    L: "Describe the island to a screen reader",
    V: "Top-down or isometric",
    M: "Sound",
  } as Record<string, string>,
};

export type DialogWords = typeof en;
