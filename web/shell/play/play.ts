// The play page: it frames the game, so that it never names a hashed file itself.

/** Put in by the build. */
declare const GAME_TITLE: string;

const gamePage = new URL("index.html", (document.currentScript as HTMLScriptElement).src);

function frameGame(): void {
  const frame = document.createElement("iframe");
  frame.title = GAME_TITLE;
  frame.allow = "fullscreen; clipboard-write";
  frame.src = gamePage + location.search + location.hash;
  frame.addEventListener("load", () => frame.focus());
  document.querySelector("main")?.replaceChildren(frame);
}

frameGame();
addEventListener("hashchange", frameGame);
