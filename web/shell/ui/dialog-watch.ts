// Whether a dialog covers the game. Dialogs come from chunks, so only the DOM knows.

export function hasDialog(): boolean {
  return document.querySelector("dialog") !== null;
}

/** Not called when one dialog only gives way to another. */
export function onDialogChange(listener: () => void): void {
  let hadDialog = hasDialog();
  new MutationObserver(() => {
    if (hasDialog() === hadDialog) return;
    hadDialog = !hadDialog;
    listener();
  }).observe(document.body, { childList: true });
}
