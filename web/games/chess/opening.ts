// Opening text or a file, however it arrives.

import { bytesOf } from "../../shell/ui/files.ts";
import { linkedGame } from "../../shell/urls.ts";
import type { Page } from "./page.ts";
import { openErrorText } from "./words/errors.ts";

/** Returns why it did not open. */
export async function openInput(
  { rust, run, words }: Page,
  input: string | File,
): Promise<string | undefined> {
  const bytes = await bytesOf(typeof input === "string" ? (linkedGame(input) ?? input) : input);
  const error = bytes ? run(() => rust.open(bytes)) : { kind: "tooLarge" as const };
  return error && openErrorText(words, error);
}
