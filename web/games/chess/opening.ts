// Opening text or a file, however it arrives.

import { bytesOf } from "../../shell/ui/files.ts";
import type { Page } from "./page.ts";
import { openErrorText } from "./words/errors.ts";

/** What Share makes. */
const LINK = /^\s*https?:\/\/\S+#game=(\S+)\s*$/;

/** Returns why it did not open. */
export async function openInput(
  { rust, run, words }: Page,
  input: string | File,
): Promise<string | undefined> {
  const linked = typeof input === "string" && LINK.exec(input)?.[1];
  const bytes = await bytesOf(linked ? (new URLSearchParams(`=${linked}`).get("") ?? "") : input);
  const error = bytes ? run(() => rust.open(bytes)) : { kind: "tooLarge" as const };
  return error && openErrorText(words, error);
}
