// Opening text or a file, however it arrives.

import { MAX_FILE_BYTES } from "../../shell/ui/files.ts";
import { linkedGame } from "../../shell/urls.ts";
import type { Page } from "./page.ts";
import { openErrorText } from "./words/errors.ts";

/** Returns why it did not open. */
export async function openInput(
  { rust, run, words }: Page,
  input: string | File,
): Promise<string | undefined> {
  if (input instanceof File && input.size > MAX_FILE_BYTES) return words.tooLarge;
  const text = input instanceof File ? await textOf(input) : input;
  const error = run(() => rust.open(linkedGame(text) ?? text));
  return error && openErrorText(words, error);
}

/** Unlike `File.text`, this heeds the byte order mark of UTF-16. */
function textOf(file: File): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => {
    reader.addEventListener("loadend", () => resolve(String(reader.result ?? "")));
  });
}
