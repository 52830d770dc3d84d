// Why a text is no arena and no record.

import type { OpenError } from "bridge/territory";
import { byKind } from "../../../shell/tagged.ts";
import type { Words } from "./en.ts";

export function openErrorText(words: Words, failure: OpenError): string {
  if (failure.kind === "arena") return byKind(words.arenaErrors, failure.error);
  return failure.kind === "record" ? words.recordErrors[failure.error.kind] : words.tooLarge;
}
