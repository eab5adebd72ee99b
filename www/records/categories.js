// The words for a best's category: `MODE/SIZE/FOODS/PACE`, then any date, `goal=N` and `level=PACKED`.

import { categoryOf, sprintLink } from '../base/core.js';
import { sayName } from '../site/words.js';
import { say } from './words.js';

/** @param {string} category */
export function partsOf(category) {
  const [mode, size = '', foods, pace = '', ...rest] = category.split('/');
  const valueOf = (/** @type {string} */ name) => rest.find((part) => part.startsWith(`${name}=`))?.slice(name.length + 1);
  return { mode, size, foods, pace, date: rest.find((part) => !part.includes('=')), goal: valueOf('goal'), level: valueOf('level') };
}

/**
 * Whether a higher score is all that there is to aim for.
 * @param {string} category
 */
export function isOpenEnded(category) {
  const { mode, goal } = partsOf(category);
  return mode !== 'invincible' && !goal;
}

/** @param {string} pace */
const sayPace = (pace) => (Number(pace) ? say('perSecond', pace) : pace === 'turn' ? say('turnByTurn') : sayName(pace));

/**
 * A title, then what sets the category apart from others of that title.
 * @param {string} category
 */
export function describe(category) {
  const { mode, size, foods, pace, date, goal, level } = partsOf(category);
  if (category.replace(`/${pace}/`, '/rising/') === categoryOf(sprintLink('rising'), '')) return [say('sprint'), sayPace(pace)];
  return [
    `${level ? say('level') : sayName(mode)} ${size.replace('x', '×')}`,
    date,
    foods !== '1' && say('foodCount', foods),
    goal && say('goal', goal),
    sayPace(pace),
  ].filter((part) => typeof part === 'string');
}
