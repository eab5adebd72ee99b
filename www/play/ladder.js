// The ladder on the page: its list on the menu, a level's caption, and what follows a win.

import { create, penOf, update } from '../base/dom.js';
import { find, findButton } from '../site/find.js';
import { LEVELS, drawStars, ideaOf, levelPace, starsOf, titleOf } from '../site/levels.js';
import { say } from '../site/words.js';
import { current } from './game.js';
import { openGame } from './screens.js';

/** @type {Record<string, string>} */
const COLOURS = { '.': '#0000', '#': '#7d8f82', '*': '#ec4a3c' };
const SNAKE = '#2f86d0';

const [fold, caption, stars] = ['ladder', 'caption', 'stars'].map((id) => find(id, HTMLElement));
const [next, par] = ['next', 'par'].map(findButton);

/** @type {(link: string, pace?: string) => void} */
const openLevel = (link, pace) => openGame(`#${link}&speed=${levelPace(pace)}`);

export function racePar() {
  const { level, status } = current() ?? {};
  if (level) openLevel(`${level.parLink}&race`, status?.pace);
}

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

export function showLadder() {
  const earned = LEVELS.map((level) => starsOf(level));
  fold.children[0].textContent = say('ladder', earned.reduce((sum, count) => sum + count), 3 * LEVELS.length);
  fold.children[1].replaceChildren(...LEVELS.map((level, index) => create(
    'button',
    { type: 'button', title: ideaOf(level), ariaLabel: say('levelStars', titleOf(level), earned[index]), onclick: () => openLevel(level.link) },
    thumbnailOf(level.rows),
    titleOf(level),
    create('span', { className: 'stars' }, drawStars(earned[index])),
  )));
}

export function showLevel() {
  const { level, status } = current() ?? {};
  const won = !!level && status?.outcome === 'won' && status.personal;
  const after = level && LEVELS[LEVELS.indexOf(level) + 1];
  update(caption, { hidden: !level });
  for (const node of [stars, par]) update(node, { hidden: !won });
  update(next, { hidden: !won || !after });
  update(findButton('share-end'), { hidden: won });
  if (!level || !status) return;
  update(caption.children[0], { textContent: titleOf(level) });
  update(caption.children[1], { textContent: ideaOf(level) });
  const earned = starsOf(level, status.claim);
  const [mark, note] = stars.children;
  update(mark, { textContent: drawStars(earned), ariaLabel: say('levelStars', titleOf(level), earned) });
  update(note, { textContent: earned === 0 ? say('noStars') : earned === 3 ? say('parMade', level.par) : say('nextStar', level.starMoves[earned - 1]) });
  next.onclick = () => after && openLevel(after.link, status.pace);
}

par.onclick = racePar;
