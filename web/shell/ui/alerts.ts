// What the player must know of. Each stays until it is dismissed.

import { byId, html } from "../dom.ts";
import type { Store } from "../storage/store.ts";
import type { ShellWords } from "../words/en.ts";
import { button, iconButton } from "./controls.ts";
import { saveFile } from "./files.ts";

const MOST_ALERTS = 3;

/** A button in an alert. Without `take`, it only dismisses it. */
export interface AlertButton {
  label: string;
  take?(): void;
}

export interface Alerts {
  /** Returns the way to take the alert down. `language` is for one that is not the page's. */
  warn(message: string, offer?: AlertButton, language?: string): () => void;
  /** Likewise, for what is no failure. */
  tell(message: string, offer?: AlertButton): () => void;
}

/** `board` gets the focus when the alert that had it goes. */
export function createAlerts(words: ShellWords, board: HTMLElement): Alerts {
  const list = byId("alerts");

  function makeRoomFor(message: string): void {
    for (const shown of [...list.children]) {
      if (shown.firstChild?.textContent === message) shown.remove();
    }
    while (list.children.length >= MOST_ALERTS) list.firstElementChild?.remove();
  }

  function show(role: string, message: string, offer?: AlertButton, lang?: string): () => void {
    const text = html("p", { role, lang }, message);
    const alert = html("div", { class: "alert", "data-role": role }, text);
    const dismiss = (): void => {
      if (alert.contains(document.activeElement)) board.focus({ preventScroll: true });
      alert.remove();
    };
    if (offer) {
      const accept = (): void => {
        dismiss();
        offer.take?.();
      };
      alert.append(button(html("span", { lang }, offer.label), accept));
    }
    if (!offer || offer.take) alert.append(iconButton("close", words.close, dismiss));
    makeRoomFor(message);
    list.append(alert);
    return dismiss;
  }

  return {
    warn: (message, offer, language) => show("alert", message, offer, language),
    tell: (message, offer) => show("status", message, offer),
  };
}

export function warnOfStorageTrouble(store: Store, alerts: Alerts, words: ShellWords): void {
  let dismissUnsaved: (() => void) | undefined;
  store.onTrouble((trouble) => {
    if (trouble.kind === "unsaved") {
      dismissUnsaved ??= alerts.warn(words.unsaved);
    } else if (trouble.kind === "savedAgain") {
      // Not at once: Rust may be what is writing, and a change of focus would call it again.
      if (dismissUnsaved) queueMicrotask(dismissUnsaved);
      dismissUnsaved = undefined;
    } else if (trouble.kind === "setAside") {
      const take = (): void => saveFile("isomines-set-aside.json", trouble.text);
      const message = trouble.newer ? words.newerSave : words.damagedSave;
      alerts.warn(message, { label: words.download, take });
    }
  });
}
