// Unhashed, so it is there for a page of any build. When that page's hashed files are gone, it
// fetches the page afresh, once. Keep it working with every released page.

const MARKER = "refetched";
const FAILURE: Record<string, string> = {
  en: "Isomines could not be downloaded. Check your connection and reload the page.",
  ko: "Isomines를 내려받지 못했습니다. 연결을 확인한 뒤 페이지를 새로 고치세요.",
  ja: "Isominesをダウンロードできませんでした。接続を確認して、ページを再読み込みしてください。",
};

const address = new URL(location.href);
const isSecondTry = address.searchParams.has(MARKER);
let recovering = false;

if (isSecondTry) {
  address.searchParams.delete(MARKER);
  history.replaceState(history.state, "", address);
}

/** Mends the browser's cache for next time. False when the site cannot be reached. */
async function refetch(): Promise<boolean> {
  try {
    await fetch(address, { cache: "reload" });
    return true;
  } catch {
    return false;
  }
}

async function recover(): Promise<void> {
  if (recovering) return;
  recovering = true;
  if (!isSecondTry && (await refetch())) {
    // The marker gets past any cache but the browser's.
    address.searchParams.set(MARKER, String(Date.now()));
    location.replace(address);
  } else if (document.readyState === "loading") {
    // Not DOMContentLoaded, which would wait for the game's script.
    document.addEventListener("readystatechange", showFailure, { once: true });
  } else {
    showFailure();
  }
}

function showFailure(): void {
  const language = (address.searchParams.get("lang") ?? navigator.language).slice(0, 2);
  const message = document.createElement("p");
  message.id = "fatal";
  message.setAttribute("role", "alert");
  message.textContent = FAILURE[language] ?? FAILURE.en ?? "";
  // Hidden, not removed: the game's script may have arrived, and looks for them as it loads.
  for (const part of document.querySelectorAll<HTMLElement>("main > *")) part.hidden = true;
  document.querySelector("main")?.append(message);
  // The sentence is no secret, so any parent may hear it.
  parent.postMessage({ isomines: 1, type: "failed", error: message.textContent }, "*");
}

addEventListener("isomines:missing", recover);
addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLScriptElement || target instanceof HTMLLinkElement) void recover();
  },
  true,
);
