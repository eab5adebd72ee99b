// A person's best game for each mode, size, number of foods and pace.

import { Store } from './store.js';

/** @typedef {{ score: number, moves: number, link: string }} Best */
/** @typedef {Pick<import('../coil.d.ts').GameRecord, 'mode' | 'width' | 'height' | 'foods'>} Board */

/** @type {Store<Best>} */
const bests = new Store('bests', (best) => Number.isInteger(best.score) && Number.isInteger(best.moves) && typeof best.link === 'string');

/**
 * @param {Board} board
 * @param {string} pace
 */
const keyOf = ({ mode, width, height, foods }, pace) => `${mode}/${width}x${height}/${foods}/${pace}`;

/**
 * @param {Board} board
 * @param {string} pace
 */
export const bestOf = (board, pace) => bests.read()[keyOf(board, pace)];

/**
 * Keeps a game if it is the best, and returns whether it was. More meals win, then fewer moves.
 * In `invincible` only a full board counts, since nothing stops a snake from getting there.
 * @param {import('../coil.d.ts').GameRecord} record
 * @param {string} pace
 * @param {number} score
 * @param {string} link
 */
export function offerBest(record, pace, score, link) {
  const [best, moves, won] = [bestOf(record, pace), record.moves.length, record.outcome === 'won'];
  const better = score > (best?.score ?? 0) || (won && moves < (best?.moves ?? 0));
  if (!better || (record.mode === 'invincible' && !won)) return false;
  bests.change((all) => ({ ...all, [keyOf(record, pace)]: { score, moves, link } }));
  return true;
}
