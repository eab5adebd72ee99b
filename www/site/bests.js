// A person's best game in each category.

import { beats } from '../base/core.js';
import { Table } from './store.js';

/**
 * A claim, its replay link, and the id of the game that made it.
 * @typedef {{ score: number, moves: number, won: boolean, link: string, game?: string }} Best
 */

/** @param {any} best */
export const isBest = ({ score, moves, won, link }) => (
  [score, moves].every((count) => count >>> 0 === count) && typeof won === 'boolean' && typeof link === 'string'
);

/** @type {Table<Best>} */
export const bests = new Table('best', { isValue: isBest, overtaken: offerBest });

/** @param {string | null | undefined} category */
export const bestOf = (category) => (category ? bests.get(category) : undefined);

/**
 * Keeps the better one. The game that holds a best may also lengthen its replay, so that its ghost plays to the end.
 * @param {string} category
 * @param {Best} offered
 */
export function offerBest(category, offered) {
  const best = bestOf(category);
  const longer = best?.game && best.game === offered.game && best.score === offered.score && best.moves < offered.moves && !best.won;
  if (longer || beats(offered, best)) bests.set(category, offered);
}
