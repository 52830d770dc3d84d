// The buttons. One that does not apply is dimmed, or gives its place to another.

import type { Command, Report } from "bridge/town";
import { html } from "../../../shell/dom.ts";
import { button, iconButton, setAvailable } from "../../../shell/ui/controls.ts";
import type { Page, Show } from "../page.ts";
import { nameOf } from "../seats.ts";

const STEPS = ["first", "previous", "next", "last"] as const;

function buildStepper(page: Page): { element: HTMLElement; show: Show } {
  const { words, run, rust } = page;
  const buttons = STEPS.map((step) => iconButton(step, words[step], () => page.command(step)));
  const slider = html("input", { type: "range", min: 0, "aria-label": words.moves });
  slider.addEventListener("input", () => run(() => rust.goTo(slider.valueAsNumber)));
  const [before, after] = [buttons.slice(0, 2), buttons.slice(2)];
  const element = html("div", { id: "stepper" }, ...before, slider, ...after);

  function show({ task, offers }: Report): void {
    element.hidden = task.kind !== "review";
    if (task.kind !== "review") return;
    slider.max = String(task.last);
    slider.value = String(task.stop);
    for (const [index, made] of buttons.entries()) {
      setAvailable(made, offers.includes(STEPS[index] as Command));
    }
  }

  return { element, show };
}

export function buildActions(
  page: Page,
  logToggle: HTMLElement,
): { rows: HTMLElement[]; show: Show } {
  const { words } = page;
  const menu = iconButton("menu", words.menu, () => page.showDialog("menu"));
  const hint = button(words.hint, () => page.command("hint"));
  const cancel = iconButton("undo", words.cancel, () => page.command("cancel"));
  // Each is a button of its own, so that a double click on one cannot reach the next.
  const main = (command: Command, label = ""): HTMLElement =>
    button(label, () => page.command(command), "main primary");
  const [confirm, pay, uncover] = [main("confirm"), main("confirm"), main("uncover")];
  const takeBack = main("takeSeatBack", words.takeSeatBack);
  const again = button(words.newGame, () => page.showDialog("newGame"), "main primary");
  const mains = [confirm, pay, uncover, takeBack, again];
  const row = html("div", { id: "actions" }, menu, logToggle, hint, cancel, ...mains);
  const stepper = buildStepper(page);

  function mainFor({ task, room }: Report): HTMLElement | undefined {
    if (task.kind === "review") return room ? undefined : again;
    if (task.kind === "handOver") return uncover;
    if (task.kind === "away") return takeBack;
    return task.kind === "choose" && task.need.kind === "wages" ? pay : confirm;
  }

  function show(report: Report): void {
    const { task, offers } = report;
    for (const made of mains) made.hidden = made !== mainFor(report);
    const need = task.kind === "choose" ? task.need.kind : "send";
    confirm.textContent = words.confirmations[need];
    pay.textContent = words.confirmations.wages;
    setAvailable(confirm, task.kind === "choose" && task.isReady);
    if (task.kind === "handOver") uncover.textContent = words.iAm(nameOf(words, report, task.seat));
    hint.hidden = task.kind === "review" || task.kind === "away";
    cancel.hidden = hint.hidden;
    setAvailable(hint, offers.includes("hint"));
    setAvailable(cancel, offers.includes("cancel"));
    stepper.show(report);
  }

  return { rows: [stepper.element, row], show };
}
