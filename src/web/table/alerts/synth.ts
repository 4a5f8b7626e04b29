import type { Outcome } from "../../../game/table.ts";

export type Cue = "turn" | "warning" | "roll" | Outcome | "elimination" | "victory";

/** A wave, the seconds from one note to the next, how long each rings, and the notes by MIDI number. */
type Tune = [wave: OscillatorType, step: number, ring: number, notes: number[]];

const TUNES: Record<Cue, Tune> = {
  turn: ["sine", 0.12, 0.45, [79, 84]],
  warning: ["square", 0.16, 0.1, [81, 81, 81]],
  // Clatters for as long as the die tumbles.
  roll: ["square", 0.085, 0.03, [57, 50, 60, 52, 58, 48, 55, 46]],
  plot_twist: ["triangle", 0.07, 0.3, [67, 71, 75, 79, 83]],
  direct_hit: ["sawtooth", 0.06, 0.35, [57, 45, 39]],
  no_shield: ["triangle", 0.18, 0.4, [62, 56]],
  elimination: ["sawtooth", 0.24, 0.7, [55, 54, 53, 48]],
  victory: ["triangle", 0.12, 0.7, [60, 64, 67, 72, 67, 72, 76]],
};

/** Plays the cues one after another. */
export function play(audio: AudioContext, cues: Cue[]): void {
  let at = audio.currentTime;
  for (const cue of cues) {
    const [type, step, ring, notes] = TUNES[cue];
    // Square and sawtooth waves sound far louder than the others.
    const peak = type === "sine" || type === "triangle" ? 0.2 : 0.07;
    for (const note of notes) {
      const tone = new OscillatorNode(audio, { type, frequency: 440 * 2 ** ((note - 69) / 12) });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0, at);
      volume.gain.linearRampToValueAtTime(peak, at + 0.008);
      volume.gain.exponentialRampToValueAtTime(0.001, at + ring);
      tone.connect(volume).connect(audio.destination);
      tone.start(at);
      tone.stop(at + ring);
      at += step;
    }
    at += ring / 2;
  }
}
