// Failures that the player must know of. Each stays until it is dismissed.

import { words } from "../../games/mines/words/index.ts";
import { byId, html } from "../dom.ts";
import { onTrouble } from "../storage/store.ts";
import { button, iconButton } from "./controls.ts";
import { saveFile } from "./files.ts";

const MOST_ALERTS = 3;

export interface Offer {
  label: string;
  take?(): void;
}

/** Returns the way to take the alert down. */
export function warn(message: string, offer?: Offer): () => void {
  const alerts = byId("alerts");
  const dismiss = (): void => {
    if (alert.contains(document.activeElement)) byId("board").focus({ preventScroll: true });
    alert.remove();
  };
  const accept = (): void => {
    dismiss();
    offer?.take?.();
  };
  const alert = html(
    "div",
    { class: "alert" },
    html("p", { role: "alert" }, message),
    offer && button(offer.label, accept),
    (!offer || !!offer.take) && iconButton("close", words.close, dismiss),
  );
  const others = [...alerts.children].filter((other) => other.firstChild?.textContent !== message);
  for (const old of [...alerts.children])
    if (!others.slice(1 - MOST_ALERTS).includes(old)) old.remove();
  alerts.append(alert);
  return dismiss;
}

export function warnOfStorageTrouble(): void {
  let toldUnsaved = false;
  const unsaved = (): void => {
    if (!toldUnsaved) warn(words.unsaved);
    toldUnsaved = true;
  };
  onTrouble((trouble) => {
    if (trouble.kind === "unsaved") unsaved();
    if (trouble.kind !== "setAside") return;
    const take = (): void => saveFile("isomines-set-aside.json", trouble.text);
    warn(trouble.newer ? words.newerSave : words.damagedSave, { label: words.download, take });
  });
}
