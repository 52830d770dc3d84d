// What the player sees while a chunk is on its way, and when it does not arrive.

import type { Language } from "./address.ts";
import type { Chunk } from "./chunk.ts";
import type { Alerts } from "./ui/alerts.ts";
import { DOWNLOAD_WORDS } from "./words/download.ts";

export interface OnDemand {
  /** Shows the pointer as busy meanwhile. Undefined when the download fails. */
  load<Module>(chunk: Chunk<Module>): Promise<Module | undefined>;
  /** Says that the download failed, with a button that tries again and then calls `action`. */
  offerRetry<Module>(chunk: Chunk<Module>, action: (module: Module) => void): void;
}

export function createOnDemand(alerts: Alerts, language: Language, reload: () => void): OnDemand {
  const words = DOWNLOAD_WORDS[language];

  async function load<Module>(chunk: Chunk<Module>): Promise<Module | undefined> {
    document.body.classList.add("waiting");
    const module = await chunk.load();
    document.body.classList.remove("waiting");
    return module;
  }

  function offerRetry<Module>(chunk: Chunk<Module>, action: (module: Module) => void): void {
    async function retry(): Promise<void> {
      const module = await load(chunk);
      if (module) action(module);
      // A fresh page names the files that the site has now. Offline, a reload would lose this one.
      else if (await chunk.isGone()) reload();
      else offerRetry(chunk, action);
    }
    alerts.warn(words.failed, { label: words.tryAgain, take: retry }, language);
  }

  return { load, offerRetry };
}
