// The buttons under the move list, and the one above it that chooses among a file's games.

import type { Command } from "bridge/chess";
import { html, setChildren } from "../../../shell/dom.ts";
import { button, type Icon, icon, iconButton, setAvailable } from "../../../shell/ui/controls.ts";
import type { Page, Show } from "../page.ts";

export interface Controls {
  chooser: HTMLElement;
  rows: HTMLElement[];
  show: Show;
}

export function buildControls(page: Page, field: HTMLElement): Controls {
  const { words, command } = page;
  const commanders: [HTMLElement, Command][] = [];

  function commandButton(name: Icon, label: string, meant: Command): HTMLElement {
    const made = iconButton(name, label, () => command(meant));
    commanders.push([made, meant]);
    return made;
  }

  const isPuzzle = (): boolean => page.latest().activity === "puzzle";
  const begin = button("", () => (isPuzzle() ? command("newGame") : page.showDialog("newGame")));
  // Not the step that makes the move, which one press too many would take.
  const hasMoreToHint = (): boolean => !page.latest().hint?.advised;
  const hint = button("", () => hasMoreToHint() && command("hint"), "hint");
  const takeBack = commandButton("undo", words.takeBack, "takeBack");
  const actions = html("div", { id: "actions" }, begin, hint, takeBack, field);
  const steps = html(
    "div",
    { id: "steps" },
    ...(["first", "previous", "next", "last"] as const).map((step) =>
      commandButton(step, words[step], step),
    ),
    commandButton("flip", words.rotate, "rotate"),
    iconButton("menu", words.menu, () => page.showDialog("menu")),
  );
  const chooser = button("", () => page.showDialog("chooser"), "chooser");

  const show: Show = (report) => {
    const { offers, activity, place, room } = report;
    for (const [made, meant] of commanders) setAvailable(made, offers.includes(meant));
    const isOver = activity === "contest" && !report.isInPlay;
    begin.textContent = isPuzzle() ? words.startOver : words.new;
    begin.setAttribute("aria-label", isPuzzle() ? words.startOver : words.newGame);
    begin.classList.toggle("primary", isOver);
    const step = Object.values(report.hint ?? {}).filter(Boolean).length;
    const further = words.hintSteps[step - 1];
    hint.textContent = further ?? words.hint;
    hint.setAttribute("aria-label", further ? `${words.hint}: ${further}` : words.hint);
    hint.dataset.step = String(step);
    setAvailable(hint, offers.includes("hint") && hasMoreToHint());
    takeBack.hidden = isPuzzle() || (room !== undefined && !room.side);
    begin.hidden = room !== undefined;
    hint.hidden = room !== undefined;
    actions.hidden = activity === "figure";
    chooser.hidden = !place;
    if (place) setChildren(chooser, words.gameOf(...place), icon("chevron"));
  };

  return { chooser, rows: [actions, steps], show };
}
