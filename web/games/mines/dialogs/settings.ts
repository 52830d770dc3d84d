// The preferences.

import { type Child, html } from "../../../shell/dom.ts";
import { showDialog } from "../../../shell/ui/dialog.ts";
import { settingSelect } from "../../../shell/ui/settings-dialog.ts";
import type { Page } from "../page.ts";
import type { MinesSettings } from "../storage/settings.ts";
import { preferenceWords } from "../words/preferences/words.ts";

type Names = Record<string, string>;

function section(title: string | undefined, ...rows: Child[]): HTMLElement {
  return html("section", { class: "settings" }, title && html("h3", {}, title), ...rows);
}

function amountNames(amounts: readonly string[], nameOf: (amount: number) => string): Names {
  return Object.fromEntries(amounts.map((amount) => [amount, nameOf(Number(amount))]));
}

export function showSettings(page: Page): void {
  const { words } = page;
  const { options } = page.settings;
  const own = preferenceWords();
  const labels = { ...words.settingNames, ...own.settingNames, pad: words.pad };
  const notes: Partial<Names> = own.settingNotes;

  function row<Name extends keyof typeof labels>(
    name: Name,
    optionNames: Names,
    inOrder?: MinesSettings[Name][],
  ): HTMLElement {
    const select = settingSelect<Name, MinesSettings>(page, name, optionNames, inOrder);
    const note = notes[name] && html("small", { id: `note-${name}` }, notes[name]);
    if (note) select.setAttribute("aria-describedby", note.id);
    const label = html("label", {}, html("span", {}, labels[name]), select);
    return html("div", { class: "setting" }, label, note);
  }

  const sizes = { ...amountNames(options.minesTileSize, (pixels) => `${pixels} px`), fit: own.fit };
  const times = options.minesLongPress.toSorted();
  const timeNames = amountNames(times, (millis) => words.seconds((millis / 1000).toFixed(2)));
  showDialog(
    words,
    words.settings,
    section(
      undefined,
      row("theme", words.options),
      row("lang", words.options),
      row("sound", words.options),
    ),
    section(own.sections.board, row("view", words.views), row("minesTileSize", sizes)),
    section(
      own.sections.flags,
      row("minesQuestions", own.switches),
      row("minesNumberFlags", own.switches),
    ),
    section(
      own.sections.touch,
      row("minesLongPress", timeNames, times),
      row("minesTapZoom", own.switches),
      row("pad", own.padStates),
    ),
  );
}
