// Opens a Town embed with no screen, in the game's own wasm.

import { type Report, rulebook, start, takeReport } from "bridge/town";
import { gameQuery, type Option } from "../../embed/attributes.ts";
import { badValue, type Inspection } from "../../embed/inspection.ts";
import { createCards } from "./cards.ts";
import { TOWN_ELEMENT } from "./element-info.ts";
import { words } from "./words/en.ts";
import { recordErrorText } from "./words/errors.ts";

export function inspect(option: Option): Inspection {
  start(gameQuery(TOWN_ELEMENT, option), option("game") || undefined, true);
  const { broken, news } = takeReport() as Report;
  const faults = news.flatMap((item) =>
    item.kind === "badParameter" ? [badValue(TOWN_ELEMENT, item.parameter)] : [],
  );
  if (!broken) return { faults };
  const message = recordErrorText({ words, cards: createCards(rulebook(), words, "en") }, broken);
  return { faults: [...faults, { message, line: broken.line || 1 }] };
}
