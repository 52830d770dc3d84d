// Builds the page from its parts. This is the one place that knows them all, and their order.

import * as rust from "bridge/town";
import { createChunk } from "../../shell/chunk.ts";
import { createLoop } from "../../shell/loop.ts";
import { createRooms, firstRoom } from "../../shell/room/doorway.ts";
import { openArrivals } from "../../shell/storage/arrivals.ts";
import { openSaveSlot } from "../../shell/storage/saves.ts";
import { watchTabs } from "../../shell/storage/tabs.ts";
import { hasKind } from "../../shell/tagged.ts";
import { showBroken } from "../../shell/ui/broken.ts";
import { onDropOrPaste } from "../../shell/ui/drops.ts";
import { watchFocus } from "../../shell/ui/focus.ts";
import { createDialogOpener } from "../../shell/ui/opener.ts";
import { instantiate } from "../../shell/wasm.ts";
import { createCards } from "./cards.ts";
import { paceComputers } from "./computers.ts";
import type * as dialogs from "./dialogs/dialogs.ts";
import dialogsPath from "./dialogs/dialogs.ts?chunk";
import { buildBar } from "./hud/bar.ts";
import { buildDock } from "./hud/dock.ts";
import { buildLog } from "./hud/log.ts";
import { createNarrator } from "./hud/narrator.ts";
import { tuneOf } from "./hud/sounds.ts";
import { createWarnings } from "./hud/warnings.ts";
import { listenToKeys } from "./keys.ts";
import { openInput } from "./opening.ts";
import type { Page, TownShell } from "./page.ts";
import roomPath from "./room/room.ts?chunk";
import { createScripting } from "./scripting.ts";
import { buildTable } from "./table/table.ts";
import { recordErrorText } from "./words/errors.ts";

export async function wirePage(shell: TownShell): Promise<void> {
  const { address, words, settings } = shell;
  const module = await shell.wasm();
  if (!module) return;
  await instantiate(module);

  // The session.
  const saveSlot = openSaveSlot<rust.Save>(shell, rust.keyParameters(address.query), {
    version: 1,
    isValid: rust.isSave,
  });
  rust.start(address.query, address.game, shell.isEmbed, saveSlot.read());
  if (firstRoom({ ...shell, saveSlot }) !== undefined) rust.enterRoom("");
  const followGuideSetting = (): void => rust.setGuided(settings.get("townGuide") === "guided");
  followGuideSetting();
  const loop = createLoop(rust);
  const { run } = loop;
  settings.onChange(() => run(followGuideSetting));

  // The parts of the page.
  const dialogsChunk = createChunk<typeof dialogs>(dialogsPath, async ({ shelfOf }) => {
    void shelfOf(page).tidy();
  });
  const withDialogs = createDialogOpener(shell, dialogsChunk);
  // Every move is saved at once, and there is no clock.
  const saving = { ...rust, saveClock() {} };
  const page: Page = {
    ...shell,
    rust,
    run,
    latest: loop.latest,
    command: (command) => run(() => rust.command(command)),
    cards: createCards(rust.rulebook(), words),
    saveSlot,
    followSave: watchTabs<rust.Save>({ run, onLeave: shell.onLeave }, saveSlot, saving),
    rooms: createRooms(() => page, roomPath),
    showDialog: (name) => withDialogs(({ DIALOGS }) => DIALOGS[name](page)),
  };
  const warn = createWarnings(page);
  const showBar = buildBar(page);
  const showTable = buildTable(page);
  const log = buildLog(page);
  const showDock = buildDock(page, log);
  const narrate = createNarrator(page, log);
  const moveFocus = listenToKeys(page, log.sayLatest);
  const rescueFocus = watchFocus(() => shell.board.focus({ preventScroll: true }));
  const scripting = createScripting(page);
  const timeComputers = paceComputers(page);

  loop.start((report) => {
    for (const task of report.storage) {
      if (task.kind === "save") saveSlot.write(rust.save());
      else openArrivals(page).add({ home: saveSlot.name, game: task.game });
    }
    if (hasKind(report.storage, "shelve")) void dialogsChunk.loaded()?.shelfOf(page).tidy();
    if (hasKind(report.news, "guideEnded")) settings.choose({ townGuide: "unguided" });
    warn(report);
    showBroken(words, report.broken && recordErrorText(page, report.broken));
    showBar(report);
    log.show(report);
    showDock(report);
    showTable(report);
    narrate(report);
    shell.playSound(tuneOf(report));
    page.rooms.show(report, report.room !== undefined);
    rescueFocus();
    moveFocus(report);
    scripting.tellHost(report);
    timeComputers(report);
    // Whoever has begun to play should not wait for a menu, or lose it with the connection.
    if (hasKind(report.news, "moved")) dialogsChunk.prefetch();
  });

  onDropOrPaste(async (input) => {
    const failure = await openInput(page, input);
    if (failure) shell.alerts.warn(failure);
  });
  // Another `#game=` is another page, with another save.
  addEventListener("hashchange", () => location.reload());
  await page.rooms.resume();
  shell.ready(scripting.hosted, { ...scripting.api, ...page.rooms.api });
}
