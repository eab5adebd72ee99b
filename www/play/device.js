// What the device adds to a game: vibration, a screen that stays awake, and a gamepad.

import { setting } from '../site/settings.js';
import { pressMainAction } from './ending.js';
import { element, status } from './game.js';
import { form } from './setup.js';

/** @import { Direction } from '../coil.d.ts' */

/** How far a stick must lean to steer. */
const LEAN = 0.6;
/** In the standard layout: the four arrows, and then A and Start. */
const [ARROWS, CONFIRM] = [/** @type {const} */ ([['U', 12], ['D', 13], ['L', 14], ['R', 15]]), [0, 9]];

/** @param {VibratePattern} pattern */
export function vibrate(pattern) {
  const wanted = status?.role === 'steering' && setting('vibration') !== '';
  if (wanted && navigator.userActivation.hasBeenActive) navigator.vibrate?.(pattern);
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  if (wanted) {
    // A device that is saving power may refuse.
    lock ??= navigator.wakeLock?.request().catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

/**
 * @param {Gamepad} pad
 * @returns {(Direction | 'confirm')[]}
 */
function heldOn({ buttons, axes: [x = 0, y = 0] }) {
  const held = ARROWS.filter(([, index]) => buttons[index]?.pressed).map(([direction]) => direction);
  if (Math.hypot(x, y) > LEAN) held.push(Math.abs(x) > Math.abs(y) ? (x > 0 ? 'R' : 'L') : (y > 0 ? 'D' : 'U'));
  return CONFIRM.some((index) => buttons[index]?.pressed) ? [...held, 'confirm'] : held;
}

/** @type {(input: Direction | 'confirm', person: number) => void} */
function press(input, person) {
  const phase = status?.phase;
  if (document.querySelector('dialog[open]')) return;
  if (input !== 'confirm') {
    if (phase) element.steer(input, person);
  } else if (!phase) form.requestSubmit();
  else if (phase === 'running' || phase === 'countdown') element.pause();
  else if (!pressMainAction()) element.play();
}

let polling = 0;

/** A gamepad sends no events, so each frame looks for what is newly held. Of several people, each has the pad of their number. */
function poll(/** @type {string[][]} */ before) {
  const pads = navigator.getGamepads().filter((pad) => !!pad);
  const held = pads.map(heldOn);
  held.forEach((inputs, person) => inputs.filter((input) => !before[person]?.includes(input)).forEach((input) => press(input, person)));
  polling = pads.length > 0 ? requestAnimationFrame(() => poll(held)) : 0;
}

addEventListener('gamepadconnected', () => polling || poll([]));
