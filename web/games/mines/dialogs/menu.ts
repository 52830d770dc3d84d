// Everything that is not worth a place on the HUD.

import { parameters } from "../../../shell/address.ts";
import { html } from "../../../shell/dom.ts";
import { command, report } from "../../../shell/loop.ts";
import { button } from "../../../shell/ui/controls.ts";
import { closeDialog, showDialog } from "../../../shell/ui/dialog.ts";
import { retry, wayBack, wayToGiven } from "../session.ts";
import { words } from "../words/index.ts";
import { showHelp } from "./help.ts";
import { showNewGame } from "./new-game.ts";
import { showOpen } from "./open.ts";
import { showSettings, toggleView } from "./settings.ts";
import { showShare } from "./share.ts";
import { showStatistics } from "./statistics.ts";

/** A label, its action, and whether it is of any use now. */
type Item = [label: string, action: () => unknown, useful?: boolean];

function group(items: Item[]): HTMLElement {
  const buttons = items.map(([label, action, useful = true]) => {
    const choose = (): void => {
      closeDialog();
      action();
    };
    return useful && button(label, choose);
  });
  return html("div", { class: "grid" }, ...buttons);
}

function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}

export function showMenu(): void {
  const { activity, status, paused, exactOdds, flat, laid, zoomed } = report;
  const whole = parameters.kind === "play";
  const live = status === "ready" || status === "playing";
  const ways = [wayBack(), wayToGiven()].filter((way) => way !== undefined);
  showDialog(
    words.menu,
    whole &&
      group([
        [words.chooseLevel, showNewGame],
        [
          paused ? words.resume : words.pause,
          () => command("pause"),
          activity === "play" && status === "playing",
        ],
        [
          exactOdds === undefined ? words.showOdds : words.hideOdds,
          () => command("odds"),
          live && !paused,
        ],
        [words.hint, () => command("hint"), activity === "replay" && live],
        [words.retry, retry, activity === "play" && laid && status !== "ready"],
        ...ways.map(({ label, take }): Item => [label, take]),
        [words.share, showShare],
        [words.openTitle, showOpen],
      ]),
    group([
      [flat ? words.views.iso : words.views.flat, toggleView],
      [words.rotate, () => command("rotate")],
      [zoomed ? words.fit : words.zoomIn, () => command(zoomed ? "fit" : "zoomIn")],
      [
        document.fullscreenElement ? words.leaveFullScreen : words.fullScreen,
        toggleFullScreen,
        !!document.fullscreenEnabled,
      ],
    ]),
    group([
      [words.howToPlay, showHelp],
      [words.statistics, showStatistics, whole],
      [words.settings, showSettings],
    ]),
  );
}
