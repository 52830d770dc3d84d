// Opening text or a file, however it arrives. Other programs' formats need a chunk.

import type { OpenError } from "bridge/mines";
import type { Chunk } from "../../shell/chunk.ts";
import { isField } from "../../shell/ui/controls.ts";
import { closeDialog } from "../../shell/ui/dialog.ts";
import { MAX_FILE_BYTES } from "../../shell/ui/files.ts";
import type * as formats from "./formats.ts";
import type { MinesShell, Page } from "./page.ts";
import { openErrorText } from "./words/errors.ts";

/** Why something did not open. */
export interface Failure {
  message: string;
  /** Whether a download failed, so that the same input may open at the next try. */
  mayRetry: boolean;
}

/** The address's `#game=`, for the session. */
export interface AddressGame {
  text?: string;
  /** What is wrong with a text in another program's format. The session could not say. */
  error?: string;
}

function needsFormats(error: OpenError | undefined): boolean {
  return error !== undefined && "read" in error && error.read.problem.kind === "unrecognised";
}

/** Undefined when the chunk that it needs does not arrive. */
export async function convertAddressGame(
  { address: { game: text }, words }: MinesShell,
  rust: Page["rust"],
  chunk: Chunk<typeof formats>,
): Promise<AddressGame | undefined> {
  if (text === undefined || rust.recognises(text)) return { text };
  const module = await chunk.load();
  if (!module) return undefined;
  const imported = module.importAny(new TextEncoder().encode(text));
  if (imported.kind === "refused")
    return { text, error: openErrorText(words, { read: imported.error }) };
  return { text: imported.text };
}

/** `isStillWanted` is asked after a download, which gives the player time to move on. */
export async function openInput(
  page: Page,
  input: string | File,
  isStillWanted = (): boolean => true,
): Promise<Failure | undefined> {
  const { rust, run, words } = page;
  const isText = typeof input === "string";
  if ((isText ? input.length : input.size) > MAX_FILE_BYTES) {
    return { message: words.problems.tooLarge(), mayRetry: false };
  }
  const encoder = new TextEncoder();
  const bytes = isText ? encoder.encode(input) : new Uint8Array(await input.arrayBuffer());
  let error = run(() => rust.open(bytes));

  if (needsFormats(error)) {
    const module = await page.onDemand.load(page.formats);
    if (!isStillWanted()) return undefined;
    if (!module) return { message: page.onDemand.words.failed, mayRetry: true };
    const imported = module.importAny(bytes);
    if (imported.kind === "refused") error = { read: imported.error };
    else error = run(() => rust.open(encoder.encode(imported.text)));
  }
  return error && { message: openErrorText(words, error), mayRetry: false };
}

export function acceptDropsAndPastes(page: Page): void {
  async function openOrWarn(input: string | File): Promise<void> {
    const game = page.rust.text();
    const failure = await openInput(page, input, () => page.rust.text() === game);
    if (failure?.mayRetry) page.onDemand.offerRetry(page.formats, () => openOrWarn(input));
    else if (failure) page.alerts.warn(failure.message);
  }

  function receive(event: Event, data: DataTransfer | null): void {
    // Text that is pasted into a field belongs there.
    const text = isField(event.target) ? "" : data?.getData("text/plain");
    const input = data?.files[0] ?? text;
    if (!input) return;
    event.preventDefault();
    closeDialog();
    void openOrWarn(input);
  }

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}
