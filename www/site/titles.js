// What a game or a best is called.

import { OPPONENTS } from '../generated/constants.js';
import { titleOfDay } from './dates.js';
import { titleOf } from './levels.js';
import { sayTwists } from './twists.js';
import { list, say, sayName } from './words.js';

/** @param {string} name A player of versus. */
export const sayOpponent = (name) => (name === 'human' ? say('aFriend') : OPPONENTS.includes(name) ? sayName(`${name}Rival`) : name);

/** @param {string[]} rivals */
export function sayRivals(rivals) {
  const counted = [...new Set(rivals)].map((name) => [sayOpponent(name), rivals.filter((each) => each === name).length]);
  return say('versusTitle', counted.map(([name, count]) => (count === 1 ? name : `${name} ×${count}`)).join(' + '));
}

/** @param {import('../generated/profile.d.ts').Title} title */
export function sayTitle(title) {
  if (title.kind === 'ladder') return titleOf(title);
  if (title.kind === 'day') return titleOfDay(title.date);
  if (title.kind === 'versus') return sayRivals(title.rivals);
  if (title.kind === 'sprint') return say('sprintTitle');
  return list(`${title.kind === 'drawn' ? say('drawnLevel') : sayName(title.mode)} ${title.size}`, sayTwists(title.twists));
}

/** @type {(count: number | string, title: import('../generated/profile.d.ts').Title) => string} */
export const sayFoods = (count, title) => say('twists' in title && title.twists.includes('portal') ? 'pairCount' : 'foodCount', count);

/** @param {string} pace */
export const sayPace = (pace) => (Number(pace) ? say('perSecond', pace) : sayName(pace));

/** @param {string} player Who began a game that no person has played in here. */
export const sayPlayer = (player) => (player === 'human' ? say('replay') : player);
