// What a plain click or tap does: Dig or Flag in a game, and Safe or Mine in a puzzle.

import { html } from "../../../shell/dom.ts";
import { hasKind } from "../../../shell/tagged.ts";
import { button } from "../../../shell/ui/controls.ts";
import type { Page, Show } from "../page.ts";
import type { MinesSettings } from "../storage/settings.ts";

export function buildToolSwitch(page: Page): { element: HTMLElement; show: Show } {
  const { words, settings, rust, run } = page;
  // A puzzle's Safe or Mine is an answer, and no preference.
  let isPuzzle = page.latest().game.activity === "puzzle";
  const buttons = settings.options.tool.map((tool) => {
    const choose = (): void => {
      if (!isPuzzle) settings.store({ tool });
      take(tool);
    };
    return { tool, element: button("", choose) };
  });

  function take(chosen: MinesSettings["tool"]): void {
    for (const { tool, element } of buttons) {
      element.textContent = (isPuzzle ? words.claims : words.tools)[tool];
      element.setAttribute("aria-pressed", String(tool === chosen));
    }
    run(() => rust.setFlagTool(chosen === "flag"));
  }

  const reset = (): void => take(isPuzzle ? "dig" : settings.get("tool"));
  reset();
  settings.onChange(() => {
    if (!isPuzzle) reset();
  });
  const attributes = { class: "switch", role: "group", "aria-label": words.toolSwitch };
  return {
    element: html("div", attributes, ...buttons.map(({ element }) => element)),
    show({ game, news }) {
      if (!hasKind(news, "began")) return;
      isPuzzle = game.activity === "puzzle";
      reset();
    },
  };
}
