// What a game or a best is called.

import { titleOfDay } from './dates.js';
import { titleOf } from './levels.js';
import { say, sayName } from './words.js';

/** @param {import('../generated/profile.d.ts').Title} title */
export function sayTitle(title) {
  if (title.kind === 'ladder') return titleOf(title);
  if (title.kind === 'day') return titleOfDay(title.date);
  if (title.kind === 'sprint') return say('sprintTitle');
  return `${title.kind === 'drawn' ? say('drawnLevel') : sayName(title.mode)} ${title.size}`;
}

/** @param {string} pace */
export const sayPace = (pace) => (Number(pace) ? say('perSecond', pace) : sayName(pace));

/** @param {string} player Who began a game that no person has played in here. */
export const sayPlayer = (player) => (player === 'human' ? say('replay') : player);
