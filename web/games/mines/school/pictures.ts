// A small picture of each topic.

import type { Topic } from "bridge/mines-school";
import { sketch } from "../picture/sketch.ts";

const ROWS: Record<Topic, string[]> = {
  oneNumber: ["F..", "12F", "011"],
  corner: ["F10", "110", "000"],
  oneOne: ["...", "..+", "11."],
  oneTwo: ["...", "..F", "12."],
  oneTwoOne: ["...", "F+F", "121"],
  oneTwoTwoOne: ["+FF+", "1221"],
  reduction: ["...", "232", "1F1"],
  hole: ["+++", ".1.", "111"],
  pair: ["..F", "13F", "..F"],
  chain: [".2.", "1.3", ".2."],
  counting: ["1.+", "..+", "+++"],
  guessing: ["2..", "...", "..+"],
};

export function pictureOf(topic: Topic): SVGElement {
  return sketch(ROWS[topic], "blue");
}
