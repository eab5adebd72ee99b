// Steps the boards as the race says, in frames that pass only while someone can see them.

import { wake } from '../base/scheduler.js';
import { find } from '../site/find.js';
import { speed } from './form.js';

/** @import { Race } from '../base/core.js' */

const track = find('track', HTMLElement);
const boards = [...track.querySelectorAll('coil-snake')];

/** Hears `move` once every board has made the moves of a frame. */
export const lanes = new EventTarget();
/** @type {Race | undefined} */
export let race;
export let isRunning = false;
let isOnScreen = false;

/** @param {boolean} running */
export function setRunning(running) {
  isRunning = running;
  wake(frame);
}

const look = () => race?.see(boards.filter(({ hidden }) => !hidden).map((board) => board.status()), performance.now());

function stepBoards() {
  if (!race) return;
  for (let moves; (moves = race.nextBatch()); look()) {
    for (const lane of race.racing()) boards[lane].step(moves);
  }
  if (race.isOver()) isRunning = false;
  if (!race.isWaiting()) lanes.dispatchEvent(new Event('move'));
}

/** @type {import('../base/scheduler.js').Job} */
function frame(seconds) {
  if (!isRunning || !isOnScreen || document.hidden) return false;
  race?.pass(seconds, Number(speed.value), performance.now());
  stepBoards();
  return true;
}

/**
 * Puts another race on the boards.
 * @param {Race} next
 */
export async function lineUp(next) {
  const { racers } = next.lineup();
  race?.free();
  race = undefined;
  boards.forEach((board, lane) => (board.hidden = lane >= racers.length));
  await Promise.all(racers.map(({ link }, lane) => boards[lane].load(link)));
  race = next;
  look();
}

boards.forEach((board, lane) => {
  board.addEventListener('coil-eat', ({ detail }) => race?.noteMeal(lane, detail.move));
  board.addEventListener('coil-change', () => {
    if (!race?.isWaiting()) return;
    look();
    stepBoards();
  });
});
new IntersectionObserver((entries) => {
  isOnScreen = !!entries.at(-1)?.isIntersecting;
  wake(frame);
}).observe(track);
document.addEventListener('visibilitychange', () => wake(frame));
