// Builds the page from its parts. This is the one place that knows them all, and their order.

import * as rust from "bridge/chess";
import { createChunk } from "../../shell/chunk.ts";
import { byId } from "../../shell/dom.ts";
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
import { buildBoard } from "./board/board.ts";
import type * as dialogs from "./dialogs/dialogs.ts";
import dialogsPath from "./dialogs/dialogs.ts?chunk";
import { buildCaption } from "./hud/caption.ts";
import { buildControls } from "./hud/controls.ts";
import { buildField } from "./hud/field.ts";
import { buildMoveList } from "./hud/move-list.ts";
import { narrate } from "./hud/narrator.ts";
import { buildPlayers } from "./hud/players.ts";
import { tuneOf } from "./hud/sounds.ts";
import { createWarnings } from "./hud/warnings.ts";
import { listenToKeys } from "./keys.ts";
import { openInput } from "./opening.ts";
import { createOtherSide } from "./other-side.ts";
import type { ChessShell, Page } from "./page.ts";
import roomPath from "./room/room.ts?chunk";
import { createScripting } from "./scripting.ts";
import { openErrorText } from "./words/errors.ts";

export async function wirePage(shell: ChessShell): Promise<void> {
  const { address, words } = shell;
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
  const loop = createLoop(rust);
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
    saveSlot,
    followSave: watchTabs<rust.Save>({ run, onLeave: shell.onLeave }, saveSlot, rust),
    rooms: createRooms(() => page, roomPath),
    showDialog: (name) => withDialogs(({ DIALOGS }) => DIALOGS[name](page)),
  };
  const warn = createWarnings(page);
  const board = buildBoard(page);
  const showPlayers = buildPlayers(page);
  const caption = buildCaption(page);
  const moveList = buildMoveList(page);
  const field = buildField(page, caption.note);
  const controls = buildControls(page, field);
  byId("panel").append(controls.chooser, caption.element, moveList.element, ...controls.rows);
  const rescueFocus = watchFocus(() => shell.board.focus({ preventScroll: true }));
  const playOtherSide = createOtherSide(page);
  const scripting = createScripting(page, board.locate);

  loop.start((report) => {
    for (const task of report.storage) {
      if (task.kind === "save") saveSlot.write(rust.save());
      else openArrivals(page).add({ home: saveSlot.name, game: task.game });
    }
    if (hasKind(report.storage, "shelve")) void dialogsChunk.loaded()?.shelfOf(page).tidy();
    byId("game").dataset.activity = report.activity;
    warn(report);
    showBroken(words, report.broken && openErrorText(words, report.broken));
    board.show(report);
    showPlayers(report);
    controls.show(report);
    caption.show(report);
    moveList.show(report);
    narrate(words, report);
    shell.playSound(tuneOf(report));
    page.rooms.show(report, report.room !== undefined);
    rescueFocus();
    scripting.tellHost(report);
    playOtherSide(report);
    // Whoever has begun to play should not wait for a menu, or lose it with the connection.
    if (hasKind(report.news, "moved")) dialogsChunk.prefetch();
  });

  // Input.
  listenToKeys(page, board.cursor, field, caption.note);
  if (!shell.isEmbed || loop.latest().activity !== "puzzle") {
    onDropOrPaste(async (input) => {
      const failure = await openInput(page, input);
      if (failure) shell.alerts.warn(failure);
    });
  }
  // Another `#game=` is another page, with another save.
  addEventListener("hashchange", () => location.reload());
  await page.rooms.resume();
  shell.ready(scripting.hosted, { ...scripting.api, ...page.rooms.api });
}
