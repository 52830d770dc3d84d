// The page's theme and colours. The style sheet decides them; this sets what it goes by.

import type { Theme } from "./address.ts";
import { channels, isDark } from "./colour.ts";
import type { GameInfo } from "./game-info.ts";
import type { Look } from "./protocol.ts";

export interface PageLook {
  /** To be called when the theme setting may have changed. */
  apply(): void;
  setHostLook(look: Look): void;
  /** One of the descriptor's colours as it is now, as 0xRRGGBB. */
  colour(name: string): number;
  prefersStill(): boolean;
  /** For a canvas, which no style sheet reaches. */
  onChange(listener: () => void): void;
}

/** `chosenTheme` is what the URL or the player asks for. `auto` leaves it to the host or system. */
export function createLook(info: GameInfo, chosenTheme: () => Theme): PageLook {
  const root = document.documentElement;
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let hostLook: Look | undefined;
  const listeners: (() => void)[] = [];

  const rgbOf = (name: string): number[] => channels(`var(--${name})`, root).slice(0, 3);

  function wantedTheme(): Theme {
    const chosen = chosenTheme();
    if (chosen !== "auto") return chosen;
    return hostLook?.theme ?? (systemDark.matches ? "dark" : "light");
  }

  function apply(): void {
    root.className = "themed";
    root.dataset.theme = wantedTheme();
    for (const name of info.colours) {
      const colour = hostLook?.colours?.[name] ?? "";
      root.style.setProperty(`--isomines-${name}`, CSS.supports("color", colour) ? colour : "");
    }
    // Text must suit an author's colours, whatever the theme.
    root.dataset.theme = isDark(rgbOf("background")) ? "dark" : "light";
    root.style.setProperty("--on-accent", isDark(rgbOf("accent")) ? "#fff" : "#000");
    for (const listener of listeners) listener();
  }

  systemDark.addEventListener("change", apply);
  reducedMotion.addEventListener("change", apply);
  apply();
  return {
    apply,
    setHostLook(look) {
      hostLook = look;
      apply();
    },
    colour: (name) => rgbOf(name).reduce((rgb, share) => rgb * 256 + Math.round(share * 255), 0),
    prefersStill: () => reducedMotion.matches,
    onChange(listener) {
      listeners.push(listener);
    },
  };
}
