// Links, files and the daily result.

import * as rust from "bridge";
import { canvas } from "../../../shell/canvas/surface.ts";
import { html } from "../../../shell/dom.ts";
import { attempt, drawNow, report, run } from "../../../shell/loop.ts";
import { button, labelled, select } from "../../../shell/ui/controls.ts";
import { outcomeLine, showDialog } from "../../../shell/ui/dialog.ts";
import { copyText, saveFile } from "../../../shell/ui/files.ts";
import type { Loss, Report, WriteError } from "../report.ts";
import { givenSeed } from "../session.ts";
import { secondsText } from "../words/format.ts";
import { words } from "../words/index.ts";

/** Each format's name for people, and its file's ending. */
const FORMATS = {
  rawvf: ["RAWVF", "rawvf"],
  mbf: ["MBF", "mbf"],
  "mbf-hex": ["MBF (hex)", "txt"],
  tatham: ["Tatham ID", "txt"],
  mine: [".mine", "mine"],
  rows: [words.rowsFormat, "txt"],
} as const;
type Format = keyof typeof FORMATS;

/** From `game-assets/<slug>/` to `play/<slug>/`. */
function playPage(): URL {
  return new URL(`../../play/${location.pathname.split("/").at(-2)}/`, location.href);
}

function linkTo(subject: rust.Subject): string {
  const link = playPage();
  const code = new TextDecoder().decode(
    rust.write(subject, subject === "game" ? "link" : "line")[0],
  );
  if (!report.laid && report.mode) {
    link.searchParams.set("mode", report.mode);
    if (givenSeed() !== undefined) link.searchParams.set("seed", String(givenSeed()));
  }
  link.hash = `game=${encodeURIComponent(code.trim())}`;
  return link.href;
}

/** Says how it went, and nothing of where the mines are. */
function dailyResult({ daily, level = "casual", status, millis, summary }: Report): string {
  const squares = Math.floor((10 * (summary?.solvedBv3 ?? 0)) / (summary?.bv3 ?? 1));
  const bar =
    "🟩".repeat(squares) + (status === "won" ? "" : `💥${"⬜".repeat(Math.max(9 - squares, 0))}`);
  const result = `${bar} ${secondsText(millis)}${summary?.assisted ? ` (${words.withHelp})` : ""}`;
  return `Isomines ${daily} · ${words.levels[level]}\n${result}\n${playPage()}?daily&level=${level}`;
}

export function showShare(copyResultAtOnce = false): void {
  const outcome = outcomeLine();
  const copied = html("textarea", {
    readonly: true,
    hidden: true,
    rows: 3,
    "aria-label": words.textToCopy,
  });
  const copy = async (text: string): Promise<void> => {
    copied.hidden = false;
    copied.value = text;
    if (await copyText(text)) return outcome.tell(words.copied);
    copied.select();
    outcome.warn(words.copyByHand);
  };
  const save = (format: string, ending: string): void => {
    const error = attempt<WriteError>(() => {
      const [bytes, losses] = run(() => rust.write("game", format)) as [BlobPart, Loss[]];
      saveFile(`isomines.${ending}`, bytes);
      if (losses.length === 0) outcome.tell(words.saved);
      else outcome.warn(words.savedWithout(losses.map(({ kind }) => words.losses[kind])));
    });
    if (error) outcome.warn(words.writeErrors[error.kind]);
  };
  const savePicture = (): void => {
    // The canvas holds its picture only until the browser has shown it.
    drawNow();
    canvas.toBlob((picture) => picture && saveFile("isomines.png", picture));
  };

  const { activity, status, daily, summary } = report;
  const hasGame = activity !== "analysis";
  const hasMoves = activity === "replay" || (hasGame && status !== "ready");
  const formats = select(
    Object.keys(FORMATS) as Format[],
    (format) => FORMATS[format][0],
    hasGame ? "rawvf" : "mine",
  );
  const saveAsChosen = (): void => save(formats.value, FORMATS[formats.value as Format][1]);
  showDialog(
    words.share,
    html(
      "div",
      { class: "stack" },
      !!(daily && summary) && button(words.copyResult, () => copy(dailyResult(report)), "primary"),
      hasGame && button(words.linkTo.board, () => copy(linkTo("board"))),
      (hasMoves || !hasGame) &&
        status !== "won" &&
        button(words.linkTo.position, () => copy(linkTo("position"))),
      hasMoves && button(words.linkTo.game, () => copy(linkTo("game"))),
    ),
    copied,
    outcome.element,
    html(
      "div",
      { class: "grid" },
      hasGame && button(words.saveRecord, () => save("record", "txt")),
      button(words.savePicture, savePicture),
    ),
    html(
      "div",
      { class: "row" },
      labelled(words.otherFormat, formats),
      button(words.save, saveAsChosen),
    ),
  );
  if (copyResultAtOnce) void copy(dailyResult(report));
}
