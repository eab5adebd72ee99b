// Music and sounds, made with Web Audio. Nothing sounds before a gesture.

import { setting } from '../site/settings.js';

const PENTATONIC = [0, 2, 4, 7, 9];
const BEAT_SECONDS = 0.27;
/** Four bars of eight beats, as steps of the scale. A dot is a rest. */
const MELODY = '5.7.8.7.4.5.7...3.5.6.5.2.3.1.3.';
const BASS = [0, 4, 2, 3];
/** Meals that come faster than this would only buzz. */
const MEAL_GAP_SECONDS = 0.09;

/** @type {AudioContext | undefined} */
let audio;
let musicTimer = 0;
let [beat, nextBeat, lastMeal] = [0, 0, 0];

export const isMuted = () => !!setting('muted');

/** @param {number} step Of the scale, from middle C. */
const pitch = (step) => 261.63 * 2 ** (Math.floor(step / 5) + PENTATONIC[((step % 5) + 5) % 5] / 12);

/**
 * @param {OscillatorType} type
 * @param {number} frequency
 * @param {{ delay?: number, seconds: number, volume: number, bend?: number }} shape
 */
function note(type, frequency, { delay = 0, seconds, volume, bend = 1 }) {
  if (!audio || isMuted()) return;
  const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + seconds];
  const oscillator = new OscillatorNode(audio, { type, frequency });
  const envelope = new GainNode(audio, { gain: 0 });
  oscillator.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(frequency * bend, end);
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.01).exponentialRampToValueAtTime(0.001, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

/** Timers are loose, so notes are booked a little ahead on the audio clock. */
function bookBeats() {
  if (!audio) return;
  nextBeat = Math.max(nextBeat, audio.currentTime);
  for (; nextBeat < audio.currentTime + 0.2; nextBeat += BEAT_SECONDS, beat = (beat + 1) % MELODY.length) {
    const delay = Math.max(0, nextBeat - audio.currentTime);
    if (MELODY[beat] !== '.') note('sine', pitch(Number(MELODY[beat])), { delay, seconds: 0.6, volume: 0.035 });
    if (beat % 4 === 0) note('triangle', pitch(BASS[beat >> 3] - 8), { delay, seconds: 0.9, volume: 0.06 });
  }
}

/** Call from a gesture. */
export function allowSound() {
  if (isMuted()) return;
  audio ??= new AudioContext();
  // After a lock or a call, iOS says `interrupted`, and may refuse until the next gesture.
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

/** @param {boolean} on */
export function playMusic(on) {
  if (on) {
    musicTimer ||= setInterval(bookBeats, 80);
  } else {
    clearInterval(musicTimer);
    musicTimer = 0;
  }
}

/** @param {number} score */
export function playMeal(score) {
  if (!audio || audio.currentTime < lastMeal + MEAL_GAP_SECONDS) return;
  lastMeal = audio.currentTime;
  note('triangle', pitch(5 + (score % 5)), { seconds: 0.14, volume: 0.16, bend: 1.5 });
}

/** @param {import('../coil.d.ts').Outcome} outcome */
export function playEnding(outcome) {
  if (outcome === 'crashed') note('sawtooth', 170, { seconds: 0.35, volume: 0.14, bend: 0.25 });
  if (outcome !== 'won') return;
  [5, 7, 8, 10, 12, 15].forEach((step, index) => note('triangle', pitch(step), { delay: index * 0.1, seconds: 0.6, volume: 0.13 }));
}

export const playPress = () => note('sine', pitch(3), { seconds: 0.06, volume: 0.08, bend: 1.3 });

/** @param {number} chimes One for each star. They follow the sound of the end. */
export function playCheer(chimes) {
  for (let chime = 0; chime < chimes; chime++) note('sine', pitch(12 + 2 * chime), { delay: 0.6 + chime * 0.18, seconds: 0.5, volume: 0.14 });
}
