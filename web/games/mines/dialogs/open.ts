// Opening typed text or a chosen file, which may take a download.

import { closeDialog, type OutcomeLine } from "../../../shell/ui/dialog.ts";
import { showOpenDialog } from "../../../shell/ui/open-dialog.ts";
import { inPageLanguage } from "../../../shell/words/page-language.ts";
import { openInput } from "../opening.ts";
import type { Page } from "../page.ts";
import { OPEN_PROMPT } from "../words/formats/prompt.ts";

export function showOpen(page: Page): void {
  async function open(input: string | File, outcome: OutcomeLine): Promise<void> {
    const isStillShown = (): boolean => outcome.element.isConnected;
    const failure = await openInput(page, input, isStillShown);
    if (!isStillShown()) return;
    if (!failure) return closeDialog();
    const retry = page.onDemand.retryButton(page.formats, () => open(input, outcome));
    outcome.warn(failure.message, failure.mayRetry ? retry : undefined);
  }

  showOpenDialog(page.words, inPageLanguage(OPEN_PROMPT), open);
}
