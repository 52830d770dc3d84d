// Starts the game's page.

import * as rust from "bridge";
import { badParameters, parameters } from "../../shell/address.ts";
import { download, instantiate } from "../../shell/canvas/miniquad.ts";
import { listenToPointers } from "../../shell/canvas/pointer.ts";
import { context, fitCanvas, watchContext, watchStage } from "../../shell/canvas/surface.ts";
import { byId, html } from "../../shell/dom.ts";
import { greetHost, serveHost, tellHost } from "../../shell/host.ts";
import { applyLook, startPainting } from "../../shell/look.ts";
import { drawNow, drawWith } from "../../shell/loop.ts";
import { reload } from "../../shell/storage/store.ts";
import { warn, warnOfStorageTrouble } from "../../shell/ui/alerts.ts";
import { button } from "../../shell/ui/controls.ts";
import { acceptDropsAndPastes } from "./dialogs/open.ts";
import { buildBar } from "./hud/bar.ts";
import { buildDock } from "./hud/dock.ts";
import { buildEndPanel } from "./hud/end-panel.ts";
import { startNarrator } from "./hud/narrator.ts";
import { listenToKeys } from "./keys.ts";
import { buildReplayPanel } from "./replay/panel.ts";
import { publishScriptApi } from "./script-api.ts";
import { startSession } from "./session.ts";
import { language, words } from "./words/index.ts";

function fail(message: string): void {
  drawWith(undefined);
  const explanation = html("p", { role: "alert" }, message);
  byId("game").replaceChildren(
    html("div", { id: "fatal" }, explanation, button(words.reload, reload, "primary")),
  );
  tellHost({ type: "failed", error: message });
}

async function start(): Promise<void> {
  const downloading = download();
  document.documentElement.lang = language;
  byId("game").dataset.kind = parameters.kind;
  byId("loading").textContent = words.loading;
  applyLook();
  const greeting = greetHost();
  if (!context()) return fail(words.noWebGl);
  watchContext();

  const module = await downloading;
  // `boot.js` has said so if any file is missing.
  if (!module || byId("fatal")) return;
  const renderer = await instantiate(module);
  // On a crowded page, a neighbour may have taken the context during the download.
  if (!context()?.isContextLost()) {
    rust.startDrawing();
    drawWith(renderer);
  }
  await greeting;

  startSession();
  buildBar();
  buildDock();
  buildEndPanel();
  buildReplayPanel();
  startNarrator();
  warnOfStorageTrouble();
  for (const bad of badParameters) warn(words.badParameter(bad), { label: words.playDefault });
  byId("loading").remove();

  listenToPointers();
  listenToKeys();
  acceptDropsAndPastes();
  fitCanvas();
  startPainting();
  drawNow();
  watchStage();
  publishScriptApi();
  serveHost();
}

// A Rust panic arrives as a trap, out of whichever call was running.
addEventListener(
  "error",
  ({ error }) => error instanceof WebAssembly.RuntimeError && fail(words.crashed),
);
start().catch((error: unknown) => {
  console.error(error);
  fail(words.crashed);
});
