// Opening text or a file, however it arrives. All but short, plain input needs a chunk.

import type { Chunk } from "../../shell/chunk.ts";
import { onDropOrPaste } from "../../shell/ui/drops.ts";
import { bytesOf } from "../../shell/ui/files.ts";
import type { Formats } from "./formats.ts";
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
  /** What is wrong with the text, and what to type. The session could not say. */
  error?: string;
}

/** Undefined when the chunk that it needs does not arrive. */
export async function convertAddressGame(
  { address: { game: text }, words }: MinesShell,
  rust: Page["rust"],
  chunk: Chunk<Formats>,
): Promise<AddressGame | undefined> {
  if (text === undefined || rust.recognises(text)) return { text };
  const module = await chunk.load();
  if (!module) return undefined;
  const imported = await module.importAny(new TextEncoder().encode(text), false);
  if (imported.kind === "refused") return { text, error: module.faultText(words, imported.fault) };
  return { text: imported.text };
}

/** `isStillWanted` is asked after a download and a long read, which give the player time to move on. */
export async function openInput(
  page: Page,
  input: string | File,
  isStillWanted = (): boolean => true,
): Promise<Failure | undefined> {
  const { rust, run, words } = page;
  const bytes = await bytesOf(input);
  if (!bytes) return { message: words.tooLarge, mayRetry: false };
  let error = run(() => rust.open(bytes));

  if (error && "read" in error) {
    const module = await page.onDemand.load(page.formats);
    const imported = await module?.importAny(bytes, true);
    if (!isStillWanted()) return undefined;
    if (!module || !imported) return { message: page.onDemand.words.failed, mayRetry: true };
    if (imported.kind === "refused") {
      return { message: module.faultText(words, imported.fault), mayRetry: false };
    }
    error = run(() => rust.openConverted(imported.text, imported.moves));
  }
  return error && { message: openErrorText(words, error), mayRetry: false };
}

export function acceptDropsAndPastes(page: Page): void {
  let dismissFailure: (() => void) | undefined;
  let latestInput: string | File | undefined;
  /** It changes when the player moves. A replay's tiles change by themselves. */
  const tiles = (): string =>
    page.latest().game.activity === "replay" ? "" : String(page.rust.snapshot().rows);

  async function openOrWarn(input: string | File): Promise<void> {
    latestInput = input;
    dismissFailure?.();
    const before = tiles();
    const failure = await openInput(page, input, () => input === latestInput && tiles() === before);
    if (failure?.mayRetry) page.onDemand.offerRetry(page.formats, () => openOrWarn(input));
    else if (failure) dismissFailure = page.alerts.warn(failure.message);
  }

  onDropOrPaste(openOrWarn);
}
