// The dialog that opens a room. It comes with a game's other dialogs.

import type { Child } from "../../dom.ts";
import type { Store } from "../../storage/store.ts";
import { button, labelled } from "../../ui/controls.ts";
import { closeDialog, showDialog } from "../../ui/dialog.ts";
import type { ShellWords } from "../../words/en.ts";
import { inPageLanguage } from "../../words/page-language.ts";
import type { Rooms } from "../doorway.ts";
import { nameField, nameSlot } from "../own-name.ts";
import { SHELF_WORDS } from "../words/shelf.ts";

interface Page {
  words: ShellWords;
  store: Store;
  rooms: Pick<Rooms<never>, "open" | "areOffered">;
}

/** Undefined where the author has named no relay. */
export function inviteButton({ rooms }: Page, showInvite: () => void): HTMLElement | undefined {
  return rooms.areOffered ? button(inPageLanguage(SHELF_WORDS).invite, showInvite) : undefined;
}

/** `fields` are the game's own, and `termsOf` reads them. */
export function showInviteDialog(
  page: Page,
  fields: Child[],
  termsOf: () => string | undefined,
): void {
  const words = inPageLanguage(SHELF_WORDS);
  function open(): void {
    const terms = termsOf();
    if (!terms) return;
    nameSlot(page.store).write({ name: name.value });
    closeDialog();
    void page.rooms.open({ terms, name: name.value });
  }
  const name = nameField(page.store, open);
  const opener = button(words.openRoom, open, "primary");
  const dialog = showDialog(
    page.words,
    words.invite,
    labelled(words.yourName, name),
    ...fields,
    opener,
  );
  dialog.classList.add("form-dialog");
  if (name.value === "") name.focus();
}
