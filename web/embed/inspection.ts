// What a game says of an embed, having opened it with its real readers and no screen. Each game's
// `inspector.ts` exports an `inspect`, which the poster, the builder, `check` and `bake` all call.

import type { BadParameter, Language } from "../shell/address.ts";
import type { Drawing } from "../shell/drawing.ts";
import type { ElementInfo } from "../shell/game-info.ts";
import type { Option } from "./attributes.ts";

export type Inspect = (option: Option, language: Language) => Inspection;

export interface Inspection {
  faults: Fault[];
  /** None where there is no board of the author's to draw. */
  picture?: Picture;
}

/** Something that an author must mend. It is in English, as the command is. */
export interface Fault {
  message: string;
  /** The attribute that has it, or else its line in `game`, from 1. */
  attribute?: string;
  line?: number;
  /** For a bad value: what was written, and what would do, with commas between. */
  value?: string;
  allowed?: string;
}

export interface Picture {
  drawing: Drawing;
  /** For those who cannot see it. */
  description: string;
  /** What the game's own text says of this position, such as a puzzle's task. */
  comment?: string;
  /** Whether it is all that the reader gets, so that no game need start. */
  isStill: boolean;
  /** Whether the play page would refuse it, as it does a chess diagram with no kings. */
  isUnplayable?: boolean;
}

/** A picture that says what it shows. An author's `alt` goes before the game's own words. */
export function labelled(picture: Picture, option: Option): Drawing {
  const [tag, attributes, ...children] = picture.drawing;
  const marks = {
    role: "img",
    "aria-hidden": undefined,
    "aria-label": option("alt") || [option("title"), picture.description].join(" ").trim(),
    "data-still": picture.isStill ? "" : undefined,
    "data-unplayable": picture.isUnplayable ? "" : undefined,
  };
  return [tag, { ...attributes, ...marks }, ...children];
}

/** The author wrote an attribute, whose name may not be that of its URL parameter. */
export function badValue({ parameters }: ElementInfo, bad: BadParameter): Fault {
  const { name, value, allowed } = bad;
  const attribute = Object.keys(parameters).find((key) => parameters[key] === name) ?? name;
  const message = `“${value}” is not a valid ${attribute}. Allowed: ${allowed}.`;
  return { message, attribute, value, allowed };
}
