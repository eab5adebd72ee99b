// A race's link: #arena=cycle,loops&seed=42&size=10x10&mode=classic

import { solvers } from 'coil-snake';
import { lang, say } from './words.js';

/** @typedef {{ players: string[], seed: string, size: string, mode: string, cells: number }} Lineup Who races, and on what. */

const FEWEST = 2;
const MOST = 4;
const LONGEST_QUOTE = 40;
const RACE = /#arena(=|%3d)/i;

/** @param {string} text */
export const namesARace = (text) => RACE.test(text);

/**
 * The mode comes last, because words typed after a link would run into a seed or a size.
 * @param {{ players: string[], seed?: string, size: string, mode: string }} lineup No seed asks for a random one.
 */
export function writeLink({ players, seed, size, mode }) {
  return `#arena=${players.join(',')}&${new URLSearchParams({ ...(seed !== undefined && { seed }), size, mode })}`;
}

/** @param {string} text */
const quote = (text) => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

/**
 * @param {string} link
 * @param {string[]} known
 */
function readPlayers(link, known) {
  // Mail wraps a long line, and may quote it.
  const unwrapped = link.slice(link.search(RACE)).replace(/\r?\n[\s>]*/g, '');
  const [[key, value]] = new URLSearchParams(unwrapped);
  // In a link that was percent-encoded whole, everything is in the first key.
  const list = value || key.split(/[=&]/)[1] || '';
  const players = [...new Set(list.toLowerCase().split(/[\s,，、.。)]+/).filter(Boolean))];
  const stranger = players.find((name) => !known.includes(name));
  if (stranger) throw new Error(say('badSolver', quote(stranger), known.join(', ')));
  if (players.length < FEWEST || players.length > MOST) throw new Error(say('badCount', quote(list)));
  return players;
}

/** An element outside the page reads the board's settings, so they mean what they do in any Coil link. */
const reader = document.createElement('coil-snake');
reader.lang = lang;
reader.setAttribute('size', '10x10');

/**
 * Rejects with a message that names the bad value.
 * @param {string} link
 * @returns {Promise<Lineup>}
 */
export async function readLink(link) {
  reader.setAttribute('link', link);
  await reader.ready;
  const { seed, width, height, mode } = reader.record();
  // The same link is to be read afresh: without a seed, it draws a new one.
  reader.removeAttribute('link');
  const known = (await solvers()).map(({ name }) => name);
  return { players: readPlayers(link, known), seed, size: `${width}x${height}`, mode, cells: width * height };
}
