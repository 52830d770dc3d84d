// The brushes that put annotations on tiles, and leave the tiles as they are.

import type { Options } from "../../../embed/fence.ts";
import { type Annotation, TINTS, unusedLetter, writeAnnotations } from "../picture/annotations.ts";
import type { Place } from "./picture.ts";

/** The attribute that each of them writes. */
export const SIGN_BRUSHES: Record<string, "rings" | "letters" | "shade"> = {
  ring: "rings",
  letter: "letters",
  yellow: "shade",
  blue: "shade",
  red: "shade",
};

export function annotationAt(annotations: Annotation[], [x, y]: Place): Annotation | undefined {
  return annotations.find(({ tile }) => tile[0] === x && tile[1] === y);
}

export function hasSign(annotation: Annotation | undefined, brush: string): boolean {
  if (brush === "ring") return annotation?.ring === true;
  if (brush === "letter") return annotation?.letter !== undefined;
  return annotation?.tints.some((tint) => tint === brush) ?? false;
}

/** The brush's attribute, once its sign is put on those tiles or taken off them. */
export function signed(
  before: Annotation[],
  places: Place[],
  brush: string,
  isOn: boolean,
): Options {
  const annotations = structuredClone(before);
  for (const place of places) {
    const known = annotationAt(annotations, place);
    if (hasSign(known, brush) === isOn) continue;
    const annotation = known ?? { tile: place, tints: [] };
    if (!known) annotations.push(annotation);
    if (brush === "ring") annotation.ring = isOn;
    if (brush === "letter") annotation.letter = isOn ? unusedLetter(annotations) : undefined;
    annotation.tints = TINTS.filter((tint) =>
      tint === brush ? isOn : annotation.tints.includes(tint),
    );
  }
  const name = SIGN_BRUSHES[brush] ?? "shade";
  return { [name]: writeAnnotations(annotations)[name] };
}
