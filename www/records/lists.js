// The rows of each list, in words.

import { figure } from '../base/language.js';
import { drawStars } from '../site/levels.js';
import { sayPlayer, sayTitle } from '../site/titles.js';
import { language, list, sayName } from '../site/words.js';
import { say } from './words.js';

/** @param {string} pace */
const sayPace = (pace) => (Number(pace) ? say('perSecond', pace) : pace === 'turn' ? say('turnByTurn') : sayName(pace));

/**
 * What sets a category apart from others of its title.
 * @param {import('../generated/profile.d.ts').Category} category
 */
export const detailsOf = ({ date, foods, goal, pace }) => list(date, foods && say('foodCount', foods), goal && say('goal', goal), sayPace(pace));

/**
 * @param {import('../generated/profile.d.ts').RecordsView} records
 * @returns {Record<string, import('./rows.js').Row[]>} By the id of their section.
 */
export function listsOf({ bests, days, levels, recent }) {
  const { format } = new Intl.DateTimeFormat(language(), { dateStyle: 'medium', timeStyle: 'short' });
  return {
    bests: bests.map(({ category, score, wonIn, links }) => (
      { mark: figure(score), title: sayTitle(category.title), note: list(detailsOf(category), wonIn !== null && say('wonIn', wonIn)), links }
    )),
    days: days.map(({ title, moves, standing, links }) => ({ mark: figure(moves), title: sayTitle(title), note: standing, links })),
    levels: levels.map(({ title, stars, moves, par, links }) => (
      { mark: drawStars(stars), markLabel: say('starCount', stars), title: sayTitle(title), note: say('againstPar', moves, par), links }
    )),
    recent: recent.map(({ title, score, time, player, resume, links }) => (
      { mark: figure(score), title: sayTitle(title), note: list(format(time), player && sayPlayer(player)), links, resume }
    )),
  };
}
