// Plays a replay in time, and the two buttons for that.

import { button, icon, iconButton } from "../../../shell/ui/controls.ts";
import { say } from "../../../shell/ui/voice.ts";
import type { Page } from "../page.ts";
import type { ReplayWords } from "./words.ts";

const SPEEDS = [1, 2, 4, 8];
/** At a comment it waits this long, and this much more for each character. */
const GLANCE_MILLIS = 1000;
const CHARACTER_MILLIS = 50;

/** What the record says once `count` moves are made. */
export function commentAt({ rust }: Page, count: number): string {
  return rust.listing(count, 0).comment;
}

export interface Playback {
  playButton: HTMLElement;
  speedButton: HTMLElement;
  toggle(): void;
  stop(): void;
}

export function createPlayback(page: Page, words: ReplayWords): Playback {
  const { rust, run, latest } = page;
  let speed = 1;
  let isPlaying = false;
  let timer = 0;
  const playButton = iconButton("play", words.play, toggle);
  const speedButton = button("1×", nextSpeed, "square speed");
  speedButton.title = words.speed;

  function setPlaying(playing: boolean): void {
    clearTimeout(timer);
    if (playing === isPlaying) return;
    isPlaying = playing;
    playButton.replaceChildren(icon(playing ? "pause" : "play"));
    playButton.title = playing ? words.pause : words.play;
    playButton.setAttribute("aria-label", playButton.title);
  }

  /** The next move that has a comment, unless that is the last: its number, and its time. */
  function nextStop(): { count: number; millis: number } | undefined {
    const { done, total } = latest().game;
    const later = rust.listing(0, 0).commented.filter((place) => place > done);
    const count = later.reduce((nearest, place) => Math.min(nearest, place), total);
    if (count === total) return undefined;
    return { count, millis: rust.listing(count - 1, 1).moves[0]?.millis ?? 0 };
  }

  function waitAt(count: number): void {
    run(() => rust.seek(count));
    const comment = commentAt(page, count);
    say(comment);
    setPlaying(true);
    timer = window.setTimeout(play, (GLANCE_MILLIS + comment.length * CHARACTER_MILLIS) / speed);
  }

  /** Timed from one moment, so that delays do not add up. */
  function play(): void {
    const startedAt = performance.now();
    const from = latest().game.clock.millis;
    const stop = nextStop();
    const advance = (): void => {
      const time = from + (performance.now() - startedAt) * speed;
      if (stop && time >= stop.millis) {
        waitAt(stop.count);
        return;
      }
      const next = run(() => rust.playUntil(time));
      setPlaying(next !== undefined);
      if (next !== undefined) timer = window.setTimeout(advance, (next - time) / speed);
    };
    advance();
  }

  function toggle(): void {
    if (isPlaying) {
      setPlaying(false);
      return;
    }
    const { done, total } = latest().game;
    if (done === total) run(() => rust.seek(0));
    play();
  }

  function nextSpeed(): void {
    speed = SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1;
    speedButton.textContent = `${speed}×`;
    if (isPlaying) play();
  }

  return { playButton, speedButton, toggle, stop: () => setPlaying(false) };
}
