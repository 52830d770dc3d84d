// Links, files and the daily result.

import type { Format, GameReport, Subject } from "bridge/mines";
import { html } from "../../../shell/dom.ts";
import { button, labelled, select } from "../../../shell/ui/controls.ts";
import { copyBox } from "../../../shell/ui/copy-box.ts";
import { outcomeLine, showDialog } from "../../../shell/ui/dialog.ts";
import { saveFile } from "../../../shell/ui/files.ts";
import { item } from "../../../shell/ui/menu.ts";
import { linkTo, playPageOf } from "../../../shell/urls.ts";
import type { Page } from "../page.ts";
import { secondsText } from "../words/format.ts";
import { type WithRecordWords, withRecordWords } from "../words/records/words.ts";
import { openChallenge } from "./challenge.ts";

const RESULT_SQUARES = 10;
const DEAL_POLL_MILLIS = 50;

/** The formats under "Another format", in order, each with its file's ending. */
const ENDINGS = {
  rawvf: "rawvf",
  mbf: "mbf",
  "mbf-hex": "txt",
  tatham: "txt",
  mine: "mine",
  rows: "txt",
} satisfies Partial<Record<Format, string>>;
type OtherFormat = keyof typeof ENDINGS;

function formatNames(words: WithRecordWords): Record<OtherFormat, string> {
  return {
    rawvf: "RAWVF",
    mbf: "MBF",
    "mbf-hex": "MBF (hex)",
    tatham: "Tatham ID",
    mine: ".mine",
    rows: words.rowsFormat,
  };
}

/** Undefined while the board has no mines, since its reader would be dealt others. */
function linkToSubject({ rust }: Page, subject: Subject): string | undefined {
  const game = rust.link(subject);
  if (game === undefined) return undefined;
  return linkTo({ query: [], game });
}

/** Says how it went, and nothing of where the mines are. */
function dailyResult(words: WithRecordWords, game: GameReport): string {
  const { daily, dailyLevel: level, summary } = game;
  const cleared = summary ? Math.floor((RESULT_SQUARES * summary.solvedBv3) / summary.bv3) : 0;
  let result = "🟩".repeat(cleared);
  if (game.status !== "won")
    result += `💥${"⬜".repeat(Math.max(RESULT_SQUARES - cleared - 1, 0))}`;
  result += ` ${secondsText(words, game.clock.millis)}`;
  if (summary?.assisted) result += ` (${words.withHelp})`;
  if (summary?.retried || summary?.seen) result += ` (${words.retried})`;
  const link = `${playPageOf(location.href)}?daily&level=${level}`;
  return `Isomines ${daily} · ${words.levels[level]}\n${result}\n${link}`;
}

export function showShare(page: Page, { copyResult = false } = {}): void {
  const { rust, run } = page;
  const words = withRecordWords(page.words);
  const { game } = page.latest();
  const { offers } = game;
  const outcome = outcomeLine();
  const { element: copied, copy } = copyBox(words, outcome);

  function isDealing(): boolean {
    const { activity, progress } = page.latest().game;
    return activity === "play" && progress !== undefined;
  }

  async function copyLink(subject: Subject): Promise<void> {
    page.command("layMines");
    if (isDealing()) outcome.tell(words.dealing);
    while (isDealing()) await new Promise((resolve) => setTimeout(resolve, DEAL_POLL_MILLIS));
    // The dialog was closed meanwhile, and another game may be on the board.
    if (!outcome.element.isConnected) return;
    const link = linkToSubject(page, subject);
    if (link) await copy(link);
    else outcome.warn(words.noMinesYet);
  }

  function saveRecord(): void {
    saveFile("isomines.txt", rust.text());
    outcome.tell(words.saved);
  }

  let otherFormat: OtherFormat = offers.record ? "rawvf" : "mine";
  let isWaiting = false;

  async function saveInOtherFormat(): Promise<void> {
    const { onDemand } = page;
    if (isWaiting) return;
    isWaiting = true;
    if (!page.formats.loaded()) outcome.tell(words.loading);
    const module = await onDemand.load(page.formats);
    isWaiting = false;
    // The dialog was closed meanwhile, and another game may be on the board.
    if (!outcome.element.isConnected) return;
    if (!module) {
      const retry = onDemand.retryButton(page.formats, saveInOtherFormat);
      return outcome.warn(onDemand.words.failed, retry);
    }
    const file = module.exportAs(rust.text(), otherFormat);
    if (file.kind === "refused") return outcome.warn(words.writeErrors[file.error.kind]);
    run(() => rust.noteExport(otherFormat));
    saveFile(`isomines.${ENDINGS[otherFormat]}`, file.bytes);
    if (file.losses.length === 0) outcome.tell(words.saved);
    else outcome.warn(words.savedWithout(file.losses.map(({ kind }) => words.losses[kind])));
  }

  async function savePicture(): Promise<void> {
    const picture = await page.takePicture();
    if (picture) saveFile("isomines.png", picture);
  }

  const formats = select(
    Object.keys(ENDINGS) as OtherFormat[],
    (format) => formatNames(words)[format],
    otherFormat,
    (chosen) => {
      otherFormat = chosen;
    },
  );
  const copyDailyResult = (): Promise<void> => copy(dailyResult(words, game));
  const isFairWin = game.status === "won" && game.summary?.fair;
  const linkButtons = offers.links.map((subject) =>
    button(words.linkTo[subject], () => copyLink(subject)),
  );
  showDialog(
    words,
    words.share,
    html(
      "div",
      { class: "stack" },
      offers.dailyResult && button(words.copyResult, copyDailyResult, "primary"),
      isFairWin && item(words.challengeAFriend, () => openChallenge(page)),
      ...linkButtons,
    ),
    copied,
    outcome.element,
    html(
      "div",
      { class: "grid" },
      offers.record && button(words.saveRecord, saveRecord),
      button(words.savePicture, savePicture),
    ),
    html(
      "div",
      { class: "row" },
      labelled(words.otherFormat, formats),
      button(words.save, saveInOtherFormat),
    ),
  );
  if (copyResult && offers.dailyResult) void copyDailyResult();
}
