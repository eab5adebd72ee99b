// The rows of each list, from what is stored.

import { figure } from '../base/language.js';
import { bestOf, bests } from '../site/bests.js';
import { list, titleOfDay } from '../site/dates.js';
import { days, reportOf } from '../site/days.js';
import { LEVELS, drawStars, levelPace, progressOf, starsOf, titleOf } from '../site/levels.js';
import { language, sayName } from '../site/words.js';
import { describe, partsOf } from './categories.js';
import { say } from './words.js';

/** @import { Save } from '../site/saves.js' */
/** @import { Row } from './rows.js' */

const MOST_RECENT = 50;
const PACKED_LADDER = new Set(LEVELS.map(({ link }) => new URLSearchParams(link).get('level')));

/**
 * The ladder and the days have lists of their own. A puzzle's seed is its date.
 * @param {string} category
 * @param {string} link
 */
function isListedElsewhere(category, link) {
  const { level } = partsOf(category);
  return category.startsWith('ladder/') || (level && (PACKED_LADDER.has(level) || days.get(`${new URLSearchParams(link).get('seed')}`)));
}

/** @returns {Row[]} */
export const bestRows = () => bests.all()
  .filter(([category, { link }]) => !isListedElsewhere(category, link))
  .sort(([one, a], [other, b]) => b.score - a.score || one.localeCompare(other))
  .map(([category, { score, moves, won, link }]) => {
    const [title, ...details] = describe(category);
    return { mark: figure(score), title, note: list(...details, won && say('wonIn', moves)), link, pace: partsOf(category).pace };
  });

/** @returns {Row[]} */
export const levelRows = () => LEVELS.flatMap((level) => {
  const [best, stars] = [bestOf(progressOf(level)), starsOf(level)];
  if (!best || stars === 0) return [];
  const title = titleOf(level);
  return { mark: drawStars(stars), markLabel: say('starCount', stars), title, note: say('againstPar', best.moves, level.par), link: best.link, pace: levelPace() };
});

/** @returns {Row[]} */
export const dayRows = () => days.all().sort(([a], [b]) => b.localeCompare(a)).flatMap(([date, { result }]) => {
  if (!result) return [];
  const { moves, link, pace } = result;
  return { mark: figure(moves), title: titleOfDay(date), note: reportOf(date, result).standing, link, pace };
});

/**
 * @param {[string, Save][]} games Newest first.
 * @returns {Row[]}
 */
export function recentRows(games) {
  const { format } = new Intl.DateTimeFormat(language(), { dateStyle: 'medium', timeStyle: 'short' });
  return games.slice(0, MOST_RECENT).map(([id, { snapshot: { replay, pace }, time, about: { mode, width, height, score, ended, player, level, day } }]) => {
    const known = LEVELS.find(({ name }) => name === level);
    return {
      mark: figure(score),
      title: known ? titleOf(known) : day ? titleOfDay(day) : `${sayName(mode)} ${width}×${height}`,
      note: list(new Date(time).getTime() >= 0 && format(time), player === 'human' ? say('replay') : player),
      link: replay,
      pace,
      unfinished: ended ? undefined : id,
    };
  });
}
