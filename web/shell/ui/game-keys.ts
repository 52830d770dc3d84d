// Which key presses a game may take for itself.

/** `controls` selects those of the game's own that need the keys. */
export function isForGame(event: KeyboardEvent, controls: string): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  // An open dialog can lose the focus to the body.
  if (document.querySelector("dialog[open]")) return false;
  // This very key may have closed a dialog.
  return !(event.target as Element).closest(`dialog, ${controls}`);
}
