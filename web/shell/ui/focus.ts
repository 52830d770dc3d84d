// Keeps the keyboard in the game when the control that had the focus goes.

/** Returns the function to call after each change. It calls `focusBoard` if need be. */
export function watchFocus(focusBoard: () => void): () => void {
  let lastFocused: Element | null = null;
  addEventListener("focusin", () => {
    lastFocused = document.activeElement;
  });
  return () => {
    if (!lastFocused || lastFocused.closest("dialog")) return;
    const isGone = lastFocused.getClientRects().length === 0;
    if (isGone && document.hasFocus()) focusBoard();
  };
}
