// Files and the clipboard.

import { html } from "../dom.ts";

/** A larger file is refused unread. */
export const MAX_FILE_BYTES = 4 * 1024 * 1024;

/** Undefined when it is too large. */
export async function bytesOf(input: string | File): Promise<Uint8Array | undefined> {
  const isText = typeof input === "string";
  if ((isText ? input.length : input.size) > MAX_FILE_BYTES) return undefined;
  return isText ? new TextEncoder().encode(input) : new Uint8Array(await input.arrayBuffer());
}

export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function chooseFile(onChosen: (file: File) => void): void {
  const input = html("input", { type: "file" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) onChosen(file);
  });
  input.click();
}

/** False where the browser does not allow it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
