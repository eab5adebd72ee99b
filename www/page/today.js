// Today's board: the UTC date is the seed, and the settings are the same for everyone.

import { say } from './words.js';

const SIDE = 15;

/** @param {string} pace The player's own, of which only turn by turn is kept. */
export function todaysLink(pace) {
  const date = new Date().toISOString().slice(0, 10);
  return `size=${SIDE}&mode=classic&foods=1&seed=${date}&speed=${pace === 'turn' ? pace : 'rising'}`;
}

/**
 * The line that tells a result, if the game is some day's board.
 * @param {import('../coil.d.ts').GameRecord} record
 * @param {import('../element/frame.js').Frame} frame
 * @param {string} pace
 */
export function resultLine({ width, height, mode, foods, seed }, { score, moves, assisted, replay }, pace) {
  const daily = width === SIDE && height === SIDE && mode === 'classic' && foods === 1 && /^\d{4}-\d\d-\d\d$/.test(seed);
  if (!daily || replay || moves === 0) return undefined;
  return say('resultLine', seed, score, moves, assisted ? say('withHelp') : pace === 'turn' ? say('byTurns') : '');
}
