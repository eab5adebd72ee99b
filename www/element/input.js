// Keys and swipes. They are the game's only once a person has chosen to play.

/** @import { Stage } from './stage.js' */

/**
 * By physical key, clockwise from up.
 * @type {Record<string, number | undefined>}
 */
const DIRECTIONS = {
  ArrowUp: 0, ArrowRight: 1, ArrowDown: 2, ArrowLeft: 3,
  KeyW: 0, KeyD: 1, KeyS: 2, KeyA: 3,
};
const SWIPE_PIXELS = 16;

/**
 * @param {KeyboardEvent} event
 * @param {Stage} stage
 * @param {{ controls: boolean, toggleOverlay(): void }} view
 */
export function pressKey(event, stage, view) {
  const { frame, engaged, personal, phase } = stage;
  const target = /** @type {Element} */ (event.composedPath()[0]);
  if (!frame || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches('select, textarea, input:not([type=range])')) return;
  const direction = DIRECTIONS[event.code];
  const onControl = target.matches('button, a, summary');
  const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;

  /** @type {(() => void) | undefined} */
  let action;
  let repeats = false;
  if (direction !== undefined) {
    if (personal && !target.matches('input')) action = () => stage.steer(direction);
  } else if (event.code === 'Space' || event.key === 'Enter') {
    const ours = !onControl && (engaged || event.key === 'Enter');
    // A Space meant as a pause that comes just after a crash must not wipe the result away.
    if (ours) action = () => (phase === 'over' && event.code === 'Space') || stage.toggle();
  } else if (event.key === 'Escape' && engaged) {
    action = () => {
      stage.pause();
      stage.engaged = false;
    };
  } else if (letter === 'KeyH' && personal && !frame.over) {
    action = () => (frame.steered ? stage.handOver() : stage.takeOver());
  } else if (letter === 'KeyT' && view.controls) {
    action = () => view.toggleOverlay();
  } else if ((event.code === 'Comma' || event.code === 'Period') && view.controls && !frame.steered) {
    action = () => stage.step(event.code === 'Comma' ? -1 : 1);
    repeats = true;
  }
  if (!action) return;
  event.preventDefault();
  if (repeats || !event.repeat) action();
}

/**
 * A swipe turns as soon as it is long enough, and the same finger can go on to turn again.
 * @param {HTMLElement} surface
 * @param {Stage} stage
 */
export function listenForSwipes(surface, stage) {
  /** @type {Map<number, { x: number, y: number, last?: number }>} */
  const fingers = new Map();
  surface.addEventListener('pointerdown', ({ pointerId, pointerType, clientX, clientY, target }) => {
    const onSlider = target instanceof HTMLInputElement;
    if (pointerType !== 'mouse' && stage.personal && !onSlider) fingers.set(pointerId, { x: clientX, y: clientY });
  });
  surface.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    const finger = fingers.get(pointerId);
    if (!finger) return;
    const [dx, dy] = [clientX - finger.x, clientY - finger.y];
    const [across, along] = [Math.abs(dx), Math.abs(dy)];
    const direction = across > along ? (dx > 0 ? 1 : 3) : (dy > 0 ? 2 : 0);
    // A second turn must be plainly meant, or a slanted swipe would zigzag.
    const plain = finger.last === undefined || Math.max(across, along) > 2 * Math.min(across, along);
    if (Math.max(across, along) < SWIPE_PIXELS) return;
    fingers.set(pointerId, { x: clientX, y: clientY, last: plain ? direction : finger.last });
    if (plain && direction !== finger.last) stage.steer(direction);
  });
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    surface.addEventListener(type, ({ pointerId }) => fingers.delete(pointerId));
  }
}
