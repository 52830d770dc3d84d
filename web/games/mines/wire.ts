// Builds the page from its parts. This is the one place that knows them all, and their order.

import * as rust from "bridge/mines";
import { listenToPointers } from "../../shell/canvas/pointer.ts";
import { createSurface } from "../../shell/canvas/surface.ts";
import { listenToZooming } from "../../shell/canvas/zooming.ts";
import { createChunk, createChunkOf } from "../../shell/chunk.ts";
import { byId } from "../../shell/dom.ts";
import { createLoop } from "../../shell/loop.ts";
import { createRooms, firstRoom } from "../../shell/room/doorway.ts";
import { openSaveSlot } from "../../shell/storage/saves.ts";
import { watchTabs } from "../../shell/storage/tabs.ts";
import { hasKind } from "../../shell/tagged.ts";
import { showBroken } from "../../shell/ui/broken.ts";
import { createDialogOpener } from "../../shell/ui/opener.ts";
import type * as dialogs from "./dialogs/dialogs.ts";
import dialogsPath from "./dialogs/dialogs.ts?chunk";
import type * as formats from "./formats.ts";
import formatsPath from "./formats.ts?chunk";
import { buildBar } from "./hud/bar.ts";
import { buildBoard } from "./hud/board.ts";
import { buildDock } from "./hud/dock.ts";
import { buildEndPanel } from "./hud/end-panel.ts";
import { createLazyResults } from "./hud/lazy-results.ts";
import { createNarrator } from "./hud/narrator.ts";
import { tuneOf } from "./hud/sounds.ts";
import { createWarnings } from "./hud/warnings.ts";
import { listenToKeys } from "./keys.ts";
import { acceptDropsAndPastes, convertAddressGame } from "./opening.ts";
import type { MinesShell, Page } from "./page.ts";
import type * as overlay from "./picture/overlay.ts";
import overlayPath from "./picture/overlay.ts?chunk";
import { createLazyPanel } from "./replay/lazy-panel.ts";
import type * as replayPanel from "./replay/panel.ts";
import replayPanelPath from "./replay/panel.ts?chunk";
import type * as results from "./results.ts";
import resultsPath from "./results.ts?chunk";
import roomPath from "./room/room.ts?chunk";
import type * as school from "./school.ts";
import schoolPath from "./school.ts?chunk";
import { createScripting } from "./scripting.ts";
import { openLayouts } from "./storage/layouts.ts";
import { statisticsSlot } from "./storage/statistics.ts";
import { doStorageTasks } from "./storage/tasks.ts";
import { createView } from "./view.ts";
import { addressProblemText } from "./words/errors.ts";

export async function wirePage(shell: MinesShell): Promise<void> {
  const { address, settings } = shell;
  const surface = createSurface(shell, rust);
  if (!surface) return shell.fail(shell.words.noWebGl);
  const module = await shell.wasm();
  if (!module) return;
  await surface.start(module);

  // The session.
  const { kind, view: askedView, keyParameters } = rust.describeAddress(address.query);
  settings.override("view", askedView);
  byId("game").dataset.kind = kind;
  const formatsChunk = createChunkOf(formatsPath, ({ start }: typeof formats) => start());
  const addressGame = await convertAddressGame(shell, rust, formatsChunk);
  // Another game in its place would be saved under this address.
  if (!addressGame) return shell.fail(shell.onDemand.words.failed);
  const resultsChunk = createChunk<typeof results>(resultsPath, ({ start }) => start());
  const hasChallenge = kind === "play" && address.query.has("challenge");
  // Nobody should start a race before the rival is there.
  if (hasChallenge) await resultsChunk.load();
  const overlayChunk = createChunk<typeof overlay>(overlayPath);
  const needsOverlay = ["rings", "letters", "shade", "explanation"].some((name) =>
    address.query.has(name),
  );
  // The post speaks of tiles by their signs, so its board is no use without them.
  if (needsOverlay && !(await overlayChunk.load())) return shell.fail(shell.onDemand.words.failed);
  const saveSlot = openSaveSlot<rust.Save>(shell, keyParameters, {
    version: 1,
    isValid: rust.isSave,
    separable: ["previous", "game"],
  });
  const layouts = openLayouts(shell.store);
  const mode = settings.get("mode");
  rust.start(address.query, addressGame.text, shell.isEmbed, mode, saveSlot.read(), layouts);
  if (firstRoom({ ...shell, saveSlot }) !== undefined) rust.enterRoom("");
  const loop = createLoop(rust, {
    isMoving: rust.isMoving,
    tick: rust.tick,
    draw() {
      surface.draw();
      page.overlay?.draw();
    },
  });
  const { run } = loop;

  // The parts of the page.
  const dialogsChunk = createChunk<typeof dialogs>(dialogsPath, async ({ start }) => start(page));
  const withDialogs = createDialogOpener(shell, dialogsChunk);
  const replayChunk = createChunk<typeof replayPanel>(replayPanelPath);
  const schoolChunk = createChunkOf(schoolPath, ({ start }: typeof school) => start(page));
  const withSchool = createDialogOpener(shell, schoolChunk);
  const page: Page = {
    ...shell,
    kind,
    rust,
    run,
    latest: loop.latest,
    command: (command) => run(() => rust.command(command)),
    control: (control) => run(() => rust.control(control)),
    formats: formatsChunk,
    results: resultsChunk,
    statistics: statisticsSlot(shell.store),
    layouts,
    saveSlot,
    followSave: watchTabs<rust.Save>({ run, onLeave: shell.onLeave }, saveSlot, rust),
    rooms: createRooms(() => page, roomPath),
    showDialog: (name) => withDialogs(({ DIALOGS }) => DIALOGS[name](page)),
    openSchool: (place) => withSchool(({ open }) => open(place)),
    takeWay(way) {
      const id = loop.latest().game.offers.previousGame;
      if (way !== "previousGame") page.command(way);
      else if (id) void withDialogs(({ resumeFromShelf }) => resumeFromShelf(page, id));
    },
    takePicture: surface.takePicture,
  };
  const warn = createWarnings(page, addressGame.error);
  const whyBroken = (): string | undefined => {
    const { broken } = loop.latest().game;
    return broken && addressProblemText(shell.words, broken, addressGame.error);
  };
  const view = createView(page, surface);
  const board = buildBoard(page);
  page.overlay = overlayChunk.loaded()?.buildOverlay(page);
  const showBar = buildBar(page);
  const showDock = buildDock(page);
  const endPanel = buildEndPanel(page);
  const showResults = createLazyResults(page, endPanel, hasChallenge);
  const replay = createLazyPanel(page, replayChunk);
  const narrate = createNarrator(page);
  const scripting = createScripting(page, surface.fit, whyBroken);

  loop.start((report) => {
    // First, since the end panel and the narrator read the statistics.
    doStorageTasks(page, report.storage);
    if (hasKind(report.storage, "shelve")) void dialogsChunk.loaded()?.shelfOf(page).tidy();
    warn(report);
    showBroken(shell.words, whyBroken());
    view.show(report);
    board.show(report);
    showBar(report);
    showDock(report);
    endPanel.show(report);
    narrate(report);
    // After the dock, the end panel and the narrator, since a race has its own words for each.
    showResults(report);
    shell.playSound(tuneOf(report));
    // After the narrator, since what is said last is heard, and a review's result matters more.
    replay.show(report);
    page.overlay?.show(report);
    schoolChunk.loaded()?.show(report);
    page.rooms.show(report, report.game.room !== undefined);
    // After every part has hidden what it will.
    board.rescueFocus();
    scripting.tellHost(report);
    // Whoever has begun to play should not wait for a menu, or lose it with the connection.
    if (hasKind(report.news, "moved", "answered")) {
      dialogsChunk.prefetch();
      replayChunk.prefetch();
    }
  });

  // Input and drawing.
  listenToPointers(shell.board, rust, run, { followsHover: true });
  listenToZooming(shell.board, rust, run);
  listenToKeys(page, replay.keyAction);
  if (kind === "play") {
    acceptDropsAndPastes(page);
    // Another `#game=` is another page, with another save.
    addEventListener("hashchange", () => location.reload());
  }
  view.start();

  // A link to a replay is not ready without its controls.
  await replay.arrival();
  await page.rooms.resume();
  shell.ready(scripting.hosted, { ...scripting.api, ...page.rooms.api });
}
