// Theme and colours. CSS decides them; Rust is told the result.

import * as rust from "bridge";
import { parameters } from "./address.ts";
import { channels, isDark } from "./colour.ts";
import { run } from "./loop.ts";
import { COLOURS, type Look } from "./protocol.ts";
import { settings } from "./storage/settings.ts";

const root = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let hostLook: Look | undefined;
let painting = false;

function colourOf(variable: string): number[] {
  return channels(`var(--${variable})`, root).slice(0, 3);
}

export function applyLook(): void {
  const chosen = [parameters.theme, settings.theme].find((theme) => theme && theme !== "auto");
  root.className = "themed";
  root.dataset.theme = chosen ?? hostLook?.theme ?? (systemDark.matches ? "dark" : "light");
  for (const name of COLOURS) {
    const colour = hostLook?.colours?.[name] ?? "";
    root.style.setProperty(`--isomines-${name}`, CSS.supports("color", colour) ? colour : "");
  }
  // Text must suit an author's colours, whatever the theme.
  root.dataset.theme = isDark(colourOf("background")) ? "dark" : "light";
  root.style.setProperty("--on-accent", isDark(colourOf("accent")) ? "#fff" : "#000");
  if (!painting) return;
  const packed = COLOURS.map((name) =>
    colourOf(name).reduce((rgb, share) => rgb * 256 + Math.round(share * 255), 0),
  );
  run(() => {
    rust.setColours(...(packed as Parameters<typeof rust.setColours>));
    rust.setFlat((parameters.view ?? settings.view) === "flat");
    rust.setAnimated(!reducedMotion.matches);
  });
}

export function setHostLook(look: Look): void {
  hostLook = look;
  applyLook();
}

/** Once Rust is there to be told. */
export function startPainting(): void {
  painting = true;
  applyLook();
  systemDark.addEventListener("change", applyLook);
  reducedMotion.addEventListener("change", applyLook);
}
