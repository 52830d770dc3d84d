/** Writes straight into a game's shelf, as an earlier release would have. The database must exist. */
export function replaceShelf(page, game, entries) {
  return page.evaluate(
    async ({ game, entries }) => {
      const request = indexedDB.open(`isomines:${game}:shelf`);
      await new Promise((resolve) => request.addEventListener("success", resolve));
      const transaction = request.result.transaction("games", "readwrite");
      transaction.objectStore("games").clear();
      for (const entry of entries) transaction.objectStore("games").put(entry);
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    },
    { game, entries },
  );
}
