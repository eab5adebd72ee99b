// The ladder on the page: its list on the menu, a level's caption, and what follows a win.

import { create, penOf, update } from '../base/dom.js';
import { find, findButton } from '../site/find.js';
import { LEVELS, drawStars, ideaOf, titleOf } from '../site/levels.js';
import { redraw } from '../site/redraw.js';
import { say } from '../site/words.js';
import { choose } from './game.js';

/** @type {Record<string, string>} */
const COLOURS = { '.': '#0000', '#': '#7d8f82', '*': '#ec4a3c' };
const SNAKE = '#2f86d0';

const [fold, caption, stars] = ['ladder', 'caption', 'stars'].map((id) => find(id, HTMLElement));
const [next, par] = ['next', 'par'].map(findButton);

/** @param {string[]} rows */
function thumbnailOf(rows) {
  const canvas = create('canvas', { width: rows[0].length, height: rows.length });
  const pen = penOf(canvas);
  rows.forEach((row, y) => [...row].forEach((mark, x) => {
    pen.fillStyle = COLOURS[mark] ?? SNAKE;
    pen.fillRect(x, y, 1, 1);
  }));
  return canvas;
}

export function showLadder(earned = LEVELS.map(() => 0)) {
  fold.children[0].textContent = say('ladder', earned.reduce((sum, count) => sum + count), 3 * LEVELS.length);
  redraw(fold.children[1], earned, () => LEVELS.map((level, index) => create(
    'button',
    { id: `level-${level.name}`, type: 'button', title: ideaOf(level), ariaLabel: say('levelStars', titleOf(level), earned[index]), onclick: () => choose({ level: level.name }) },
    thumbnailOf(level.rows),
    titleOf(level),
    create('span', { className: 'stars' }, drawStars(earned[index])),
  )));
}

/** @param {import('../generated/profile.d.ts').LevelView | null} [level] */
export function showLevel(level) {
  const won = !!level?.isWon;
  update(caption, { hidden: !level });
  for (const node of [stars, par]) update(node, { hidden: !won });
  update(next, { hidden: !won || !level?.hasNext });
  update(findButton('share-end'), { hidden: won });
  if (!level) return;
  update(caption.children[0], { textContent: titleOf(level) });
  update(caption.children[1], { textContent: ideaOf(level) });
  const [mark, note] = stars.children;
  update(mark, { textContent: drawStars(level.stars), ariaLabel: say('levelStars', titleOf(level), level.stars) });
  update(note, { textContent: say(level.stars === 0 ? 'noStars' : level.stars === 3 ? 'parMade' : 'nextStar', level.aim) });
}

next.onclick = () => choose('nextLevel');
par.onclick = () => choose({ race: 'racePar' });
