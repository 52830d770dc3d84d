// Builds the page from its parts. This is the one place that knows them all, and their order.

import * as rust from "bridge/territory";
import { listenToPointers } from "../../shell/canvas/pointer.ts";
import { createSurface } from "../../shell/canvas/surface.ts";
import { createChunk } from "../../shell/chunk.ts";
import { createLoop } from "../../shell/loop.ts";
import { openArrivals } from "../../shell/storage/arrivals.ts";
import { openSaveSlot } from "../../shell/storage/saves.ts";
import { watchTabs } from "../../shell/storage/tabs.ts";
import { hasKind } from "../../shell/tagged.ts";
import { showBroken } from "../../shell/ui/broken.ts";
import { onDropOrPaste } from "../../shell/ui/drops.ts";
import { watchFocus } from "../../shell/ui/focus.ts";
import { createDialogOpener } from "../../shell/ui/opener.ts";
import { openBests } from "./bests.ts";
import type * as dialogs from "./dialogs/dialogs.ts";
import dialogsPath from "./dialogs/dialogs.ts?chunk";
import { buildBanner } from "./hud/banner.ts";
import { buildBar } from "./hud/bar.ts";
import { buildBoard } from "./hud/board.ts";
import { buildDock } from "./hud/dock.ts";
import { buildMeter } from "./hud/meter.ts";
import { narrate } from "./hud/narrator.ts";
import { tuneOf } from "./hud/sounds.ts";
import { createWarnings } from "./hud/warnings.ts";
import { watchAttention } from "./input/attention.ts";
import { createGamepad } from "./input/gamepad.ts";
import { listenToKeys } from "./input/keys.ts";
import { openInput } from "./opening.ts";
import type { Page, TerritoryShell } from "./page.ts";
import { createScripting } from "./scripting.ts";
import { openErrorText } from "./words/errors.ts";

export async function wirePage(shell: TerritoryShell): Promise<void> {
  const { address, settings, look, words } = shell;
  const surface = createSurface(shell, rust);
  if (!surface) return shell.fail(words.noWebGl);
  const module = await shell.wasm();
  if (!module) return;
  await surface.start(module);

  // The session.
  const { view, pace, keyParameters } = rust.describeAddress(address.query);
  settings.override("territoryView", view, "view");
  settings.override("territoryPace", pace, "pace");
  const saveSlot = openSaveSlot<rust.Save>(shell, keyParameters, {
    version: 1,
    isValid: rust.isSave,
  });
  rust.start(
    address.query,
    address.game,
    shell.isEmbed,
    settings.get("territoryPace"),
    saveSlot.read(),
  );
  const loop = createLoop(rust, {
    isMoving: rust.isMoving,
    tick() {
      pollGamepad();
      rust.tick();
    },
    draw: surface.draw,
  });
  const { run } = loop;

  // The parts of the page.
  const dialogsChunk = createChunk<typeof dialogs>(dialogsPath, async ({ shelfOf }) => {
    void shelfOf(page).tidy();
  });
  const withDialogs = createDialogOpener(shell, dialogsChunk);
  const page: Page = {
    ...shell,
    rust,
    run,
    latest: loop.latest,
    command: (command) => run(() => rust.command(command)),
    bests: openBests(shell.store),
    saveSlot,
    followSave: watchTabs<rust.Save>({ run, onLeave: shell.onLeave }, saveSlot, {
      setPageVisible: (isVisible) => isVisible || rust.command("pause"),
      saveClock: rust.saveProgress,
      followOtherTab: rust.followOtherTab,
      shelveOwnGame: rust.shelveOwnGame,
    }),
    showDialog(name) {
      // Now, since the dialog may have to be fetched first.
      page.command("pause");
      void withDialogs(({ DIALOGS }) => DIALOGS[name](page));
    },
    resumeShelved: (id) => withDialogs(({ resumeFromShelf }) => resumeFromShelf(page, id)),
  };
  const isInView = watchAttention(page);
  const pollGamepad = createGamepad(page, isInView);
  const warn = createWarnings(page);
  const showParts = [buildBoard, buildBar, buildMeter, buildBanner, buildDock].map((build) =>
    build(page),
  );
  const rescueFocus = watchFocus(() => shell.board.focus({ preventScroll: true }));
  const scripting = createScripting(page);

  loop.start((report) => {
    // First, since the banner and the narrator read the best scores.
    for (const task of report.storage) {
      if (task.kind === "save") saveSlot.write(rust.save());
      else if (task.kind === "shelve")
        openArrivals(page).add({ home: saveSlot.name, game: task.run });
      else page.bests.merge({ [task.contest]: task });
    }
    if (hasKind(report.storage, "shelve")) void dialogsChunk.loaded()?.shelfOf(page).tidy();
    warn(report);
    showBroken(words, report.broken && openErrorText(words, report.broken));
    for (const show of showParts) show(report);
    narrate(page, report);
    shell.playSound(tuneOf(report));
    rescueFocus();
    scripting.tellHost(report);
    // Whoever has begun to play should not wait for a menu, or lose it with the connection.
    if (hasKind(report.news, "captured", "ended")) dialogsChunk.prefetch();
  });

  // Input and drawing.
  listenToPointers(shell.board, rust, run, { followsHover: false });
  listenToKeys(page, isInView);
  onDropOrPaste(async (input) => {
    const failure = await openInput(page, input);
    if (failure) shell.alerts.warn(failure);
  });
  // Another `#game=` is another page, with another save.
  addEventListener("hashchange", () => location.reload());
  const followSettings = (): void =>
    run(() => {
      rust.setColours(look.colour("background"), look.colour("turf"), look.colour("sand"));
      rust.setPace(settings.get("territoryPace"));
      rust.setFlat(settings.get("territoryView") === "flat");
      // Last, so that the first view does not glide into place.
      rust.setAnimated(!look.prefersStill());
    });
  followSettings();
  look.onChange(followSettings);
  surface.keepFitted(run);
  shell.ready(scripting.hosted, scripting.api);
}
