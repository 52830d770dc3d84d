// After anything is asked of Rust: do its long work, show what changed, and draw one frame.

/** Work that ends within the first slice never shows progress. Later slices leave room to paint. */
const FIRST_SLICE_MILLIS = 40;
const SLICE_MILLIS = 24;

/** What the loop needs of a game's Rust. */
export interface Engine<Report> {
  /** Undefined when nothing has changed since the last one. The first call always gives one. */
  takeReport(): Report | undefined;
  /** Does long work for about `millis`. True while there is more. */
  work?(millis: number): boolean;
}

/** What it needs besides of a game that has a canvas. */
export interface Animation {
  /** Whether the picture will change with no further input. */
  isMoving(): boolean;
  /** Tells the game that time has passed. */
  tick(): void;
  draw(): void;
}

export interface Loop<Report> {
  /** Every call that may change the game goes through this. */
  run<Result>(action: () => Result): Result;
  latest(): Report;
  /** Shows the first report, and from then on every other. There is one listener, and no more. */
  start(show: (report: Report) => void): void;
}

export function createLoop<Report>(engine: Engine<Report>, animation?: Animation): Loop<Report> {
  let show: ((report: Report) => void) | undefined;
  let isShowing = false;
  let isSliceDue = false;
  let isFrameDue = false;

  work(FIRST_SLICE_MILLIS);
  const first = engine.takeReport();
  if (first === undefined) throw new Error("the game gave no first report");
  let latest: Report = first;

  function run<Result>(action: () => Result): Result {
    const result = action();
    if (!isSliceDue) work(FIRST_SLICE_MILLIS);
    showChanges();
    requestFrame();
    return result;
  }

  function work(millis: number): void {
    isSliceDue = engine.work?.(millis) ?? false;
    if (isSliceDue) setTimeout(nextSlice);
  }

  function nextSlice(): void {
    work(SLICE_MILLIS);
    showChanges();
    if (!isSliceDue) requestFrame();
  }

  /** Showing a report can move the focus, and so call `run`. What that changes waits its turn. */
  function showChanges(): void {
    if (!show || isShowing) return;
    isShowing = true;
    try {
      for (let report = engine.takeReport(); report; report = engine.takeReport()) {
        latest = report;
        show(report);
      }
    } finally {
      isShowing = false;
    }
  }

  function requestFrame(): void {
    if (!animation || isFrameDue) return;
    isFrameDue = true;
    requestAnimationFrame(() => {
      isFrameDue = false;
      // Asked before drawing, so that the last frame of a motion is one at rest.
      if (animation.isMoving()) run(animation.tick);
      animation.draw();
    });
  }

  return {
    run,
    latest: () => latest,
    start(listener) {
      listener(latest);
      show = listener;
      showChanges();
    },
  };
}
