// Settings and How to play. This file defines the type that each other language must fill.

export const en = {
  sections: { board: "Board", flags: "Flags", touch: "Touch" },
  settingNames: {
    view: "View",
    minesTileSize: "Tile size",
    minesQuestions: "Question marks",
    minesNumberFlags: "Flag by number",
    minesLongPress: "Long press",
    minesTapZoom: "Tap to zoom",
  },
  settingNotes: {
    minesQuestions: "Flagging a tile again turns its flag into a question mark.",
    minesNumberFlags:
      "Pressing a number flags its closed neighbours, if all of them must be mines.",
    minesLongPress: "How long to hold for a flag.",
    minesTapZoom: "A tap on small tiles zooms in first.",
    pad: "The keys as buttons, for screen readers.",
  },
  switches: { off: "Off", on: "On" },
  fit: "Fit the board",
  padStates: { off: "Hidden", on: "Shown" },

  helpGoal: "Open every tile that hides no mine. A number counts the mines among its neighbours.",
  helpNeighbours: "A tile has eight neighbours: four along its edges, and four at its corners.",
  learnInSchool: "Learn step by step, in the school",
  helpSteps: [
    "Open: click or tap a tile.",
    "Flag: right-click, long-press, or switch to Flag.",
    "Once a number has all its flags, click it to open its other neighbours.",
    "Stuck? Hint shows where to look, then why.",
    "3BV is the fewest clicks that clear a board. Efficiency is the 3BV cleared for each of your clicks.",
  ] as [string, string, string, string, string],
  keys: {
    "← ↑ ↓ →": "Move the cursor",
    "Space, Enter": "Open",
    F: "Flag",
    Q: "Question mark",
    "H, O": "Hint, odds",
    "U, P": "Undo, pause",
    "N, F2": "New game. After the end, Space too",
    "R, V": "Rotate, change the view",
    "+, −, 0": "Zoom in, out, fit",
    J: "Jump to the next unfinished number",
    S: "Speak the neighbours (screen readers)",
  },
};

export type PreferenceWords = typeof en;
