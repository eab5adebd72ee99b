// A swipe turns as soon as it is long enough, and the same finger can go on to turn again.

/** @import { Direction } from '../generated/types.d.ts' */

const SWIPE_PIXELS = 16;

/**
 * Of two people, the first has the upper half of an upright screen, and the left half of one that lies.
 * @type {(surface: HTMLElement, x: number, y: number) => number}
 */
function personAt(surface, x, y) {
  const { left, top, width, height } = (surface.querySelector('.board') ?? surface).getBoundingClientRect();
  return Number(innerWidth > innerHeight ? x > left + width / 2 : y > top + height / 2);
}

/**
 * @param {HTMLElement} surface
 * @param {() => boolean} isWanted
 * @param {(direction: Direction, person: number) => void} steer A finger stays that of the person in whose half it came down.
 */
export function listenForSwipes(surface, isWanted, steer) {
  /** @type {Map<number, { x: number, y: number, person: number, last?: Direction }>} */
  const fingers = new Map();
  surface.addEventListener('pointerdown', ({ pointerId, pointerType, button, clientX, clientY, target }) => {
    const onControl = /** @type {Element} */ (target).closest('input, [slot=pad], .editing .surface');
    if (pointerType === 'mouse' || button !== 0 || !isWanted() || onControl) return;
    fingers.set(pointerId, { x: clientX, y: clientY, person: personAt(surface, clientX, clientY) });
  });
  surface.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    const finger = fingers.get(pointerId);
    if (!finger) return;
    const [dx, dy] = [clientX - finger.x, clientY - finger.y];
    const [across, along] = [Math.abs(dx), Math.abs(dy)];
    const direction = across > along ? (dx > 0 ? 'R' : 'L') : (dy > 0 ? 'D' : 'U');
    // A second turn must be plainly meant, or a slanted swipe would zigzag.
    const plain = finger.last === undefined || Math.max(across, along) > 2 * Math.min(across, along);
    if (Math.max(across, along) < SWIPE_PIXELS) return;
    fingers.set(pointerId, { ...finger, x: clientX, y: clientY, last: plain ? direction : finger.last });
    if (plain && direction !== finger.last) steer(direction, finger.person);
  });
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    surface.addEventListener(type, ({ pointerId }) => fingers.delete(pointerId));
  }
}
