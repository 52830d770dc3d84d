// Small synthesised sounds. Until the player turns them on, no audio context is made.

import type { Settings, ShellSettings } from "./storage/settings.ts";

const VOLUME = 0.12;
const ATTACK_SECONDS = 0.005;
/** A running context keeps the audio hardware awake. */
const IDLE_MILLIS = 4000;

/** Notes of one length, one after another. */
export interface Tune {
  wave: OscillatorType;
  /** In semitones from the A of 440 Hz. */
  pitches: number[];
  /** Seconds from each note to the next. A note rings for twice that. */
  beat: number;
}

/** Those that mean the same in every game. */
export const TUNES = {
  moved: { wave: "triangle", pitches: [-2], beat: 0.04 },
  refused: { wave: "triangle", pitches: [-17, -17], beat: 0.06 },
  won: { wave: "triangle", pitches: [3, 7, 10, 15], beat: 0.11 },
  lost: { wave: "triangle", pitches: [-5, -9, -12, -17], beat: 0.14 },
} satisfies Record<string, Tune>;

/** Returns the way to play a tune, which does nothing while sound is off. */
export function createSound<Values extends ShellSettings>(
  settings: Settings<Values>,
): (tune: Tune | undefined) => void {
  const isOn = (): boolean => settings.get("sound") === "audible";
  let context: AudioContext | undefined;
  let idle = 0;
  let wasOn = isOn();

  function wake(): AudioContext {
    context ??= new AudioContext();
    void context.resume();
    clearTimeout(idle);
    idle = window.setTimeout(() => context?.suspend(), IDLE_MILLIS);
    return context;
  }

  function play(tune: Tune | undefined): void {
    // Before the first press a browser would hold the sound back, and play it late.
    if (!tune || !isOn() || navigator.userActivation?.hasBeenActive === false) return;
    const audio = wake();
    for (const [index, pitch] of tune.pitches.entries()) {
      const start = audio.currentTime + index * tune.beat;
      const end = start + 2 * tune.beat;
      const tone = new OscillatorNode(audio, {
        type: tune.wave,
        frequency: 440,
        detune: 100 * pitch,
      });
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS);
      envelope.gain.exponentialRampToValueAtTime(0.001, end);
      tone.connect(envelope).connect(audio.destination);
      tone.start(start);
      tone.stop(end);
    }
  }

  // Safari starts a context only during a press, and a game's sound may come later than that.
  for (const type of ["pointerup", "keydown"]) addEventListener(type, () => isOn() && wake());
  settings.onChange(() => {
    if (isOn() && !wasOn && document.hasFocus()) play(TUNES.moved);
    wasOn = isOn();
  });
  return play;
}
