// What the player sees while a chunk is on its way, and when it does not arrive.

import type { Language } from "./address.ts";
import type { Chunk } from "./chunk.ts";
import type { AlertButton, Alerts } from "./ui/alerts.ts";
import { DOWNLOAD_WORDS, type DownloadWords } from "./words/download.ts";

export interface OnDemand {
  words: DownloadWords;
  /** Shows that the page is busy meanwhile. Undefined when the download fails. */
  load<Module>(chunk: Chunk<Module>): Promise<Module | undefined>;
  /** The button for after a failure. It fetches the chunk again, and then calls `next` anyway. */
  retryButton(chunk: Chunk<unknown>, next: () => void): Required<AlertButton>;
  /** Says that the download failed, with that button, until it works. Then it calls `action`. */
  offerRetry<Module>(chunk: Chunk<Module>, action: (module: Module) => void): void;
}

export function createOnDemand(alerts: Alerts, language: Language, reload: () => void): OnDemand {
  const words = DOWNLOAD_WORDS[language];
  let downloads = 0;
  /** For each chunk that has an alert, the way to take that down. */
  const dismissals = new Map<Chunk<unknown>, () => void>();

  async function load<Module>(chunk: Chunk<Module>): Promise<Module | undefined> {
    downloads += 1;
    document.body.classList.add("waiting");
    const module = await chunk.load();
    downloads -= 1;
    document.body.classList.toggle("waiting", downloads > 0);
    if (module) dismissals.get(chunk)?.();
    return module;
  }

  function retryButton(chunk: Chunk<unknown>, next: () => void): Required<AlertButton> {
    async function take(): Promise<void> {
      const hasArrived = (await load(chunk)) !== undefined;
      // A fresh page names the files that the site has now. Offline, a reload would lose this one.
      if (!hasArrived && (await chunk.isGone())) reload();
      else next();
    }
    return { label: words.tryAgain, take };
  }

  function offerRetry<Module>(chunk: Chunk<Module>, action: (module: Module) => void): void {
    const retry = retryButton(chunk, () => {
      const module = chunk.loaded();
      if (module) action(module);
      else offerRetry(chunk, action);
    });
    dismissals.set(chunk, alerts.warn(words.failed, retry, language));
  }

  return { words, load, retryButton, offerRetry };
}
