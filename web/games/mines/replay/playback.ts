// Plays a replay in time, and the two buttons for that.

import { button, icon, iconButton } from "../../../shell/ui/controls.ts";
import type { Page } from "../page.ts";
import type { ReplayWords } from "./words.ts";

const SPEEDS = [1, 2, 4, 8];

export interface Playback {
  playButton: HTMLElement;
  speedButton: HTMLElement;
  toggle(): void;
  stop(): void;
}

export function createPlayback({ rust, run, latest }: Page, words: ReplayWords): Playback {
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

  /** Timed from one moment, so that delays do not add up. */
  function play(): void {
    const startedAt = performance.now();
    const from = latest().game.clock.millis;
    const advance = (): void => {
      const time = from + (performance.now() - startedAt) * speed;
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
