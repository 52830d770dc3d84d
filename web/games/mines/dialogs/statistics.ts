// The player's results: the totals, and beside them the trends and the daily calendar.

import { html, setChildren } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import { showTabbedDialog } from "../../../shell/ui/tabbed-dialog.ts";
import type { Page, Results } from "../page.ts";
import type { RecordWords } from "../words/records/en.ts";
import { withRecordWords } from "../words/records/words.ts";
import { totalsView } from "./totals.ts";

type Tab = keyof RecordWords["tabs"];

export function showStatistics(page: Page, first: Tab = "totals"): void {
  const { onDemand } = page;
  const words = withRecordWords(page.words);
  const pane = html("div", { class: "pane", tabindex: -1 });
  let chosen = first;
  /** The shelf is read once, and again after an import. */
  let views: ReturnType<Results["readViews"]> | undefined;

  function show(...children: HTMLElement[]): void {
    const hadFocus = pane.contains(document.activeElement);
    setChildren(pane, ...children);
    if (hadFocus) pane.focus();
  }

  function forgetViews(): void {
    views = undefined;
  }

  async function viewOf(tab: Exclude<Tab, "totals">): Promise<HTMLElement> {
    const module = await onDemand.load(page.results);
    if (!module) {
      const { label, take } = onDemand.retryButton(page.results, () => open(chosen));
      const failure = html("p", { role: "alert" }, onDemand.words.failed);
      return html("div", { class: "notice" }, failure, button(label, take, "primary"));
    }
    views ??= module.readViews(page);
    return (await views)[tab]();
  }

  async function open(tab: Tab): Promise<void> {
    chosen = tab;
    if (tab === "totals") return show(totalsView(page, forgetViews));
    show(html("p", { class: "notice" }, words.readingGames));
    const view = await viewOf(tab);
    if (chosen === tab) show(view);
  }

  const tabs = { names: words.tabs, first, show: open };
  showTabbedDialog(words, words.statistics, pane, tabs).classList.add("statistics");
}
