// Starts a game's page: it sets up what every game has, and hands that to the game's own wiring.

import { type Address, type Language, readAddress } from "./address.ts";
import { createChunk } from "./chunk.ts";
import { byId, html } from "./dom.ts";
import { ownWindow } from "./framing.ts";
import type { GameInfo } from "./game-info.ts";
import { createHost, type Host, type Hosted } from "./host.ts";
import { chooseLanguage } from "./language.ts";
import { createLook, type PageLook } from "./look.ts";
import { createOnDemand, type OnDemand } from "./on-demand.ts";
import { isSiteReachable, type ReloadReason, reloadWith, takeHandover } from "./reload.ts";
import { createSound, type Tune } from "./sound.ts";
import { overrulingByTab, overrulingByUrl } from "./storage/overruling.ts";
import {
  createSettings,
  SETTINGS_SLOT,
  type SettingOptions,
  type Settings,
  type ShellSettings,
} from "./storage/settings.ts";
import { createStore, type Store } from "./storage/store.ts";
import { type Alerts, createAlerts, warnOfStorageTrouble } from "./ui/alerts.ts";
import { button } from "./ui/controls.ts";
import { closeDialog } from "./ui/dialog.ts";
import { hasDialog, onDialogChange } from "./ui/dialog-watch.ts";
import { guardPresses } from "./ui/presses.ts";
import { fetchWasm } from "./wasm.ts";
import type { ShellWords } from "./words/en.ts";

export interface Game<Words, Values> {
  info: GameInfo;
  /** The game's own, with `shellOptions()` among them. */
  settings: SettingOptions<Values>;
  /** Those of them that a change in another tab or embed does not reach. */
  unsharedSettings?: (keyof Values)[];
  /** The slots that use storage even with `save=off`, as the settings do. */
  alwaysStored?: string[];
  english: Words;
  /** The paths of chunks that export `words`. */
  translations: Record<Exclude<Language, "en">, string>;
  /** Builds the game's page, and ends by calling `shell.ready`. */
  wire(shell: Shell<Words, Values>): Promise<void>;
}

export interface Shell<Words, Values> {
  info: GameInfo;
  address: Address;
  /** Whether it is in someone else's page. */
  isEmbed: boolean;
  words: Words;
  /** The element that has the focus during play. */
  board: HTMLElement;
  store: Store;
  settings: Settings<Values>;
  look: PageLook;
  host: Host;
  alerts: Alerts;
  onDemand: OnDemand;
  /** It does nothing until the player turns sound on. */
  playSound(tune: Tune | undefined): void;
  /** The compiled wasm, once the host has had its say. Undefined if a file did not arrive. */
  wasm(): Promise<WebAssembly.Module | undefined>;
  /** `save` is called before the page goes or reloads. */
  onLeave(save: () => void): void;
  /** Offline, it says so instead. */
  reload(): Promise<void>;
  /** Every sentence is built at the start, so this reloads if the settings ask for others. */
  followLanguage(reason?: ReloadReason): void;
  /** Replaces the page with a message. */
  fail(message: string): void;
  /** Declares the game playable. `scriptApi` becomes `window.isomines`. */
  ready(game: Hosted, scriptApi: object): void;
}

export async function startShell<Words extends ShellWords, Values extends ShellSettings>(
  game: Game<Words, Values>,
): Promise<void> {
  const { info } = game;
  const downloading = download();
  const address = readAddress(location);
  const isEmbed = ownWindow() === undefined;
  document.body.classList.toggle("embedded", isEmbed);
  const handover = takeHandover();
  const alwaysStored = [SETTINGS_SLOT, ...(game.alwaysStored ?? [])];
  const store = createStore(
    handover.kept,
    (name) => address.isSaved || alwaysStored.includes(name),
  );
  const overruling = isEmbed && address.isSaved ? overrulingByTab() : overrulingByUrl();
  const settings = createSettings(store, game.settings, game.unsharedSettings ?? [], overruling);
  settings.override("theme", address.theme);
  settings.override("lang", address.lang);
  const look = createLook(info, () => {
    const theme = settings.get("theme");
    return theme === "auto" ? settings.preferred("theme") : theme;
  });
  settings.onChange(look.apply);
  const host = createHost(address.host);
  const greeting = host.greet(store, look.setHostLook);

  // If the language does not arrive, the game is played in English.
  const language = chooseLanguage(settings.get("lang"), address);
  const translation =
    language === "en" ? undefined : createChunk<{ words: Words }>(game.translations[language]);
  const translated = await translation?.load();
  const words = translated?.words ?? game.english;
  document.documentElement.lang = translated ? language : "en";
  const titled = ownWindow()?.document;
  if (translated && titled) titled.title = words.pageTitle(info.title);
  byId("loading").textContent = words.loading;

  const savers: (() => void)[] = [];
  function saveBeforeLeaving(): void {
    // After a panic, Rust cannot be called.
    if (hasFailed()) return;
    for (const save of savers) save();
  }
  addEventListener("pagehide", saveBeforeLeaving);

  function reloadNow(reason?: ReloadReason): void {
    // Not left to `pagehide`, which is too late for what storage would not take.
    saveBeforeLeaving();
    reloadWith({ kept: store.kept, reason });
  }

  async function reload(reason?: ReloadReason): Promise<void> {
    if (await isSiteReachable()) return reloadNow(reason);
    closeDialog();
    alerts.warn(words.offline, { label: onDemand.words.tryAgain, take: () => reload(reason) });
  }

  function followLanguage(reason?: ReloadReason): void {
    if (chooseLanguage(settings.get("lang"), address) !== language) void reload(reason);
  }

  function fail(message: string): void {
    if (hasFailed()) return;
    const explanation = html("p", { role: "alert" }, message);
    const wayOn = button(words.reload, reloadNow, "primary");
    byId("game").replaceChildren(html("div", { id: "fatal" }, explanation, wayOn));
    host.tell({ type: "failed", error: message });
  }

  const board = byId("board");
  const alerts = createAlerts(words, board);
  const onDemand = createOnDemand(alerts, language, reloadNow);
  guardPresses(board);
  onDialogChange(() => document.body.classList.toggle("covered", hasDialog()));

  function ready(hosted: Hosted, scriptApi: object): void {
    warnOfStorageTrouble(store, alerts, words);
    for (const parameter of address.badParameters) {
      alerts.warn(words.badParameter(parameter), { label: words.playDefault });
    }
    if (translation && !translated) onDemand.offerRetry(translation, () => reloadNow());
    // A choice in another embed of the same post. Other tabs change when they next load.
    store.slot(SETTINGS_SLOT, settings.format).onChange(() => {
      if (isEmbed && !document.hidden) followLanguage();
    });
    if (handover.reason === "imported") alerts.tell(words.imports.imported);
    byId("loading").remove();
    Object.assign(window, { isomines: scriptApi });
    host.serve(hosted);
  }

  // A Rust panic arrives as a trap, out of whichever call was running.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) fail(words.crashed);
  });
  addEventListener("unhandledrejection", ({ reason }) => {
    if (reason instanceof WebAssembly.RuntimeError) fail(words.crashed);
  });
  try {
    await game.wire({
      info,
      address,
      isEmbed,
      words,
      board,
      store,
      settings,
      look,
      host,
      alerts,
      onDemand,
      playSound: createSound(settings),
      async wasm() {
        const [module] = await Promise.all([downloading, greeting]);
        return hasFailed() ? undefined : module;
      },
      onLeave(save) {
        savers.push(save);
      },
      reload,
      followLanguage,
      fail,
      ready,
    });
  } catch (error) {
    console.error(error);
    fail(words.crashed);
  }
}

/** Undefined when it fails, which `boot.js` then deals with. */
async function download(): Promise<WebAssembly.Module | undefined> {
  try {
    return await fetchWasm();
  } catch {
    dispatchEvent(new Event("isomines:missing"));
    return undefined;
  }
}

/** `boot.js` too shows its message under this id. */
function hasFailed(): boolean {
  return document.getElementById("fatal") !== null;
}
