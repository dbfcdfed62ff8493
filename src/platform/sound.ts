import type { Tune } from '../runtime/app';

const NOTE_SECONDS = 0.11;
const FADE_SECONDS = 0.22;

let audio: AudioContext | undefined;
let sounding = 0;

export function playTune(tune: Tune): void {
  // Sound is a nicety: a browser without it, or with it locked down, still plays the game.
  try {
    const context = (audio ??= new AudioContext());
    void context.resume();
    tune.forEach((frequency, index) => {
      const start = context.currentTime + index * NOTE_SECONDS;
      const tone = new OscillatorNode(context, { type: 'triangle', frequency });
      const volume = new GainNode(context);
      volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + FADE_SECONDS);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + FADE_SECONDS);
      sounding++;
      // A running context keeps a tablet's audio hardware awake.
      tone.onended = (): unknown => --sounding || context.suspend();
    });
  } catch {
    audio = undefined;
  }
}
