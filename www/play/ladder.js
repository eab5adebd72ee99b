// The ladder on the page: its card, its path of levels, and the stars of a win.

import { create, update } from '../base/dom.js';
import { find, findButton } from '../site/find.js';
import { icon } from '../site/icons.js';
import { LEVELS, ideaOf, starsOf, titleOf } from '../site/levels.js';
import { redraw } from '../site/redraw.js';
import { sayTwists } from '../site/twists.js';
import { list, say } from '../site/words.js';
import { choose } from './game.js';
import { pictureOf } from './looks.js';
import { sheets } from './sheets.js';
import { sayLook } from './words.js';

const [card, path, prize, stars, unlocked] = ['to-ladder', 'path', 'prize', 'stars', 'unlocked'].map((id) => find(id, HTMLElement));

/** @type {(level: typeof LEVELS[number], earned: number, isNext: boolean) => HTMLElement} */
function stopOf(level, earned, isNext) {
  const picture = create('img', { alt: '' });
  picture.dataset.game = level.link;
  const onclick = () => choose({ level: level.name });
  const twists = sayTwists(/** @type {import('../generated/types.d.ts').Twist[]} */ (level.twists));
  const about = { title: ideaOf(level), ariaLabel: list(say('levelStars', titleOf(level), earned), twists), ariaCurrent: isNext ? 'step' : null };
  const words = [create('span', {}, titleOf(level)), twists && create('small', {}, twists)];
  return create('li', {}, create('button', { id: `level-${level.name}`, onclick, ...about }, picture, starsOf(earned), ...words));
}

/** @param {Partial<import('../generated/profile.d.ts').MenuView>} menu */
export function showLadder({ stars: earned = LEVELS.map(() => 0), nextLevel: next = 0, prize: look } = {}) {
  const total = earned.reduce((sum, count) => sum + count);
  const tally = () => [icon('star'), `${total} / ${3 * LEVELS.length}`];
  const [picture, , note] = /** @type {HTMLCollectionOf<HTMLElement>} */ (card.children);
  picture.dataset.game = LEVELS[next].link;
  redraw(note, total, tally);
  redraw(prize, [total, look], () => [
    create('b', {}, ...tally()),
    create('span', {}, look ? say('nextLook', sayLook(look.name), look.missing) : look === null ? say('allLooks') : ''),
    look ? pictureOf(look.name) : '',
  ]);
  redraw(path, earned, () => LEVELS.map((level, index) => stopOf(level, earned[index], index === next)));
}

/** @param {import('../generated/profile.d.ts').LevelView | null} [level] */
export function showStars(level) {
  update(stars, { hidden: !level?.isWon });
  update(unlocked, { hidden: !level?.isWon || level.unlocked.length === 0 });
  if (!level?.isWon) return;
  const note = say(level.stars === 0 ? 'noStars' : level.stars === 3 ? 'parMade' : 'nextStar', level.aim);
  redraw(stars, level, () => [starsOf(level.stars), ' ', create('span', {}, note)]);
  redraw(unlocked.children[0], level.unlocked, () => [...level.unlocked.map(pictureOf), say('unlocked', list(...level.unlocked.map(sayLook)))]);
}

findButton('next').onclick = () => choose('nextLevel');
sheets.addEventListener('ladder', () => /** @type {HTMLElement | null} */ (path.querySelector('[aria-current]'))?.focus());
