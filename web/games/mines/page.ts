// What the parts of the page are handed. `wire.ts` makes it.

import type * as bridge from "bridge/mines";
import type { Chunk } from "../../shell/chunk.ts";
import type { Loop } from "../../shell/loop.ts";
import type { Rooms } from "../../shell/room/doorway.ts";
import type { Shell } from "../../shell/shell.ts";
import type { Slot } from "../../shell/storage/store.ts";
import type { Formats } from "./formats.ts";
import type { Layouts } from "./storage/layouts.ts";
import type { MinesSettings } from "./storage/settings.ts";
import type { Statistics } from "./storage/statistics.ts";
import type { Words } from "./words/en.ts";

export type MinesShell = Shell<Words, MinesSettings>;

/** The dialogs that something outside them opens. */
export type DialogName =
  "menu" | "newGame" | "help" | "share" | "dailyResult" | "calendar" | "challenge";

export interface Page extends MinesShell {
  kind: bridge.Kind;
  /** A call that may change anything goes inside `run`. */
  rust: typeof bridge;
  run: Loop<bridge.Report>["run"];
  latest(): bridge.Report;
  command(command: bridge.Command): void;
  control(control: bridge.Control): void;
  formats: Chunk<Formats>;
  results: Chunk<Results>;
  statistics: Slot<Statistics>;
  layouts: Layouts;
  saveSlot: Slot<bridge.Save>;
  /** Makes the board follow its save, after a deletion from the shelf. */
  followSave(): void;
  rooms: Rooms<bridge.Report>;
  showDialog(name: DialogName): void;
  /** Its front page, or with `drills`, the first drill that is due. */
  openSchool(place?: "drills"): void;
  takeWay(way: bridge.Way): void;
  /** The board as it is now, as a PNG. */
  takePicture(): Promise<Blob | null>;
  /** Only where the address has annotations or an explanation. */
  overlay?: Overlay;
}

/** What `picture/overlay.ts` makes. */
export interface Overlay {
  show: Show;
  /** After each frame of the canvas. */
  draw(): void;
  /** What the author has put on a tile, for a screen reader. */
  textOf(tile: bridge.TileKey): string | undefined;
}

/** A part of the page that follows the game. */
export type Show = (report: bridge.Report) => void;

/** What `results.ts` offers. It is written out here, since that module is itself handed the page. */
export interface Results {
  /** Reads the shelf, for both of the tabs that show it. */
  readViews(page: Page): Promise<Record<"trends" | "daily", () => HTMLElement>>;
  dailyRemarks(page: Page): Promise<Remarks>;
  showChallenge(page: Page): void;
  /** Undefined, with an alert, if the address's challenge cannot be read. */
  followRace(page: Page, amendEnding: (remarks: Remarks) => void): Show | undefined;
}

/** What a challenge or the daily calendar has to say of a result, in place of the usual. */
export interface Remarks {
  title?: string;
  note?: string;
  /** The time that it is set against, with its name. */
  standard?: [string, number | undefined];
  /** The label of the button that makes a challenge. */
  challenge?: string;
}
