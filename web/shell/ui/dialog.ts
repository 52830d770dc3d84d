// One modal at a time. Each is built when it opens, and removed when it closes.

import { type Child, html, setChildren } from "../dom.ts";
import type { ShellWords } from "../words/en.ts";
import type { AlertButton } from "./alerts.ts";
import { button, iconButton } from "./controls.ts";

/** The focus goes to `next`, or else back to where it was. */
export function closeDialog(next?: HTMLElement): void {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
  next?.focus({ preventScroll: true });
}

export function showDialog(words: ShellWords, title: string, ...content: Child[]): HTMLElement {
  closeDialog();
  const heading = html(
    "div",
    { class: "heading" },
    html("h2", { id: "title" }, title),
    iconButton("close", words.close, closeDialog),
  );
  const dialog = html(
    "dialog",
    { "aria-labelledby": "title" },
    heading,
    html("div", { class: "content" }, ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // Its children fill it, so a press on the dialog itself is a press on the backdrop.
  dialog.addEventListener("pointerdown", ({ target }) => {
    if (target === dialog) dialog.addEventListener("click", () => closeDialog(), { once: true });
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A line in a dialog that says how an action went. */
export interface OutcomeLine {
  element: HTMLElement;
  tell(text: string): void;
  warn(text: string, offer?: Required<AlertButton>): void;
}

export function outcomeLine(): OutcomeLine {
  const element = html("div", { class: "outcome-line", "aria-live": "polite", tabindex: -1 });
  const show = (...children: Child[]): void => {
    const hadFocus = element.contains(document.activeElement);
    setChildren(element, ...children);
    if (hadFocus) (element.querySelector("button") ?? element).focus();
    element.scrollIntoView({ block: "nearest" });
  };
  return {
    element,
    tell: (text) => show(html("p", {}, text)),
    warn: (text, offer) =>
      show(html("p", { role: "alert" }, text), offer && button(offer.label, offer.take)),
  };
}
