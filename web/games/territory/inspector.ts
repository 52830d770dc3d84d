// Opens a territory embed with no screen, in the game's own wasm.

import { type OpenError, type Report, start, takeReport } from "bridge/territory";
import { gameQuery, type Option } from "../../embed/attributes.ts";
import { badValue, type Fault, type Inspection } from "../../embed/inspection.ts";
import { TERRITORY_ELEMENT } from "./element-info.ts";
import { words } from "./words/en.ts";
import { openErrorText } from "./words/errors.ts";

function faultOf(failure: OpenError): Fault {
  const line = failure.kind === "arena" && "line" in failure.error ? failure.error.line : 1;
  return { message: openErrorText(words, failure), line };
}

export function inspect(option: Option): Inspection {
  start(gameQuery(TERRITORY_ELEMENT, option), option("game") || undefined, true, "live");
  const { broken, news } = takeReport() as Report;
  const faults = news.flatMap((item) =>
    item.kind === "badParameter" ? [badValue(TERRITORY_ELEMENT, item.parameter)] : [],
  );
  return { faults: broken ? [...faults, faultOf(broken)] : faults };
}
