// After anything is asked of Rust: tell the page what changed, and draw one frame.

import * as rust from "bridge";
import type { Report } from "../games/mines/report.ts";
import type { Renderer } from "./canvas/miniquad.ts";

/** Work that ends within the first slice never shows progress. Later slices leave room to paint. */
const FIRST_SLICE_MILLIS = 40;
const SLICE_MILLIS = 24;

type Listener = (report: Report) => void;

const listeners: Listener[] = [];
let renderer: Renderer | undefined;
let published = "";
let frameRequest = 0;
let workTimer = 0;

/** The latest report. */
export let report: Report;

/** A listener that comes late starts from the latest state, as if the game had just begun. */
export function onReport(listener: Listener): void {
  listeners.push(listener);
  if (published) listener({ ...report, news: [{ kind: "began" }] });
}

/** Undefined stops all drawing. */
export function drawWith(next: Renderer | undefined): void {
  renderer = next;
}

export function run<Result>(action: () => Result): Result {
  const result = action();
  if (!workTimer) rust.work(FIRST_SLICE_MILLIS);
  publish();
  requestFrame();
  return result;
}

function requestFrame(): void {
  if (!frameRequest) frameRequest = requestAnimationFrame(onFrame);
}

export function command(name: rust.Command): void {
  run(() => rust.command(name));
}

/** Runs an action that Rust may refuse, and returns the refusal. A panic is no refusal. */
export function attempt<Refusal>(action: () => void): Refusal | undefined {
  try {
    action();
    return undefined;
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    return thrown as Refusal;
  }
}

/** A report with the clock as it is now. */
export function refresh(): Report {
  publish();
  return report;
}

function publish(): void {
  const latest: Report = rust.report();
  report = latest;
  if (latest.progress !== undefined) workTimer ||= window.setTimeout(onWork);
  // Most calls are the mouse moving, which changes nothing in the DOM.
  const state = JSON.stringify({ ...latest, millis: Math.floor(latest.millis / 1000), news: 0 });
  if (state === published && latest.news.length === 0) return;
  published = state;
  for (const listener of listeners) listener(latest);
}

function onWork(): void {
  rust.work(SLICE_MILLIS);
  workTimer = 0;
  publish();
  if (report.progress === undefined) requestFrame();
}

function onFrame(): void {
  frameRequest = 0;
  // Asked before drawing, so that the last frame of a motion is one at rest.
  if (rust.isMoving()) run(() => rust.pointer("tick", 0, 0, 0));
  drawNow();
}

export function drawNow(): void {
  renderer?.frame();
}

export function resizeCanvas(width: number, height: number): void {
  renderer?.resize(width, height);
}
