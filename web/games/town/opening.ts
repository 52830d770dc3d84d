// Opening text or a file, however it arrives.

import { MAX_FILE_BYTES } from "../../shell/ui/files.ts";
import { linkedGame } from "../../shell/urls.ts";
import type { Page } from "./page.ts";
import { recordErrorText } from "./words/errors.ts";

/** Returns why it did not open. */
export async function openInput(page: Page, input: string | File): Promise<string | undefined> {
  const isText = typeof input === "string";
  if ((isText ? input.length : input.size) > MAX_FILE_BYTES) return page.words.faults.tooLarge;
  const text = isText ? input : await input.text();
  const error = page.run(() => page.rust.open(linkedGame(text) ?? text));
  return error && recordErrorText(page, error);
}
