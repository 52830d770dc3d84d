// The other side's moves, and all else that the engine is asked. It thinks in a worker, which is
// fetched when it is first wanted.

import type { Report } from "bridge/chess";
import { createChunkBy } from "../../shell/chunk.ts";
import { hasKind } from "../../shell/tagged.ts";
import type { Page, Show } from "./page.ts";
import workerPath from "./worker.ts?chunk";

/** A reply waits this long, so that the player sees the two moves as two. */
const REPLY_MILLIS = 400;

/** Rejects when the worker fails. */
function nextMessage(worker: Worker): Promise<MessageEvent<Uint8Array>> {
  return new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error("the engine stopped"));
    };
  });
}

async function startWorker(url: URL): Promise<Worker> {
  // A sandboxed page has no origin, so it may start no script by its URL. It may import one.
  const importer = `data:text/javascript,${encodeURIComponent(`import "${url}"`)}`;
  const worker = new Worker(origin === "null" ? importer : url, { type: "module" });
  await nextMessage(worker);
  return worker;
}

/** It comes out of the computer's time, so it shrinks with that. */
function pauseMillis(report: Report): number {
  const left = report[report.board.turn].millis ?? Number.POSITIVE_INFINITY;
  return report.isWaiting ? Math.min(REPLY_MILLIS, left / 200) : 0;
}

export function createOtherSide(page: Page): Show {
  const { rust, run, onDemand } = page;
  const chunk = createChunkBy(workerPath, startWorker);
  let isBusy = false;
  /** After a failed download, it waits for the player's next try. */
  let hasFailed = false;
  let replyTimer: number | undefined;

  async function consult(): Promise<void> {
    if (isBusy || hasFailed || !page.latest().needsEngine) return;
    isBusy = true;
    const millis = pauseMillis(page.latest());
    const pause = millis && new Promise((resolve) => setTimeout(resolve, millis));
    const worker = chunk.loaded() ?? (await onDemand.load(chunk));
    const job = worker && rust.job();
    if (job) {
      worker.postMessage(job);
      const answer = await nextMessage(worker).catch(() => undefined);
      if (!answer) return giveUp();
      await pause;
      run(() => rust.takeAnswer(answer.data));
    }
    isBusy = false;
    hasFailed = !worker;
    if (hasFailed) onDemand.offerRetry(chunk, tryAgain);
    else void consult();
  }

  function giveUp(): void {
    // Stops the clocks, which would run out behind the message.
    run(() => rust.setPageVisible(false));
    page.fail(page.words.crashed);
  }

  function tryAgain(): void {
    hasFailed = false;
    void consult();
  }

  return ({ offers, news, terms, activity }) => {
    clearTimeout(replyTimer);
    if (offers.includes("reply")) {
      replyTimer = window.setTimeout(() => page.command("reply"), REPLY_MILLIS);
    }
    if (hasKind(news, "moved", "began", "hinted")) hasFailed = false;
    // With clocks, the download must not come out of the computer's time.
    if (activity === "contest" && terms.opponent === "computer" && terms.clock) chunk.prefetch();
    void consult();
  };
}
