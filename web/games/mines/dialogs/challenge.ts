// The way to the challenge's dialog, which lies in the results' chunk.

import { createDialogOpener } from "../../../shell/ui/opener.ts";
import type { Page } from "../page.ts";

export function openChallenge(page: Page): Promise<void> {
  return createDialogOpener(page, page.results)(({ showChallenge }) => showChallenge(page));
}
