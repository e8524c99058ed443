// A few short tunes, made on the spot.

import { recall } from "../shell/settings.js";

/** Each is the seconds of a note, and then its notes in semitones from the A above middle C. */
const tunes = {
  pellet: [0.05, 3],
  nibble: [0.05, 7],
  power: [0.06, 3, 7, 10, 15],
  enemy: [0.05, 15, 19, 22],
  caught: [0.11, 3, 0, -4, -9],
  won: [0.1, 3, 7, 10, 15, 10, 15],
};

const volume = 0.07;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof tunes} name */
export function play(name) {
  if (!recall("chase.sound", true) || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  const [seconds, ...notes] = tunes[name];
  for (const [i, note] of notes.entries()) {
    const start = audio.currentTime + i * seconds;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + 2 * seconds);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * seconds);
  }
}
