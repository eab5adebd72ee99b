// A daily puzzle on the board: its caption, and the result on the end card.

import { create, update } from '../../base/dom.js';
import { say, titleOfDay } from '../../site/dates.js';
import { find } from '../../site/find.js';
import { list } from '../../site/words.js';
import { element, status } from '../game.js';

const caption = create('p', { id: 'daily-caption', className: 'caption', hidden: true }, create('b'), create('span'));
const verdict = create('p', { id: 'daily-result', slot: 'result', hidden: true }, create('b'), ' ', create('span'));
find('caption', HTMLElement).after(caption);
element.append(verdict);

/** @type {(node: HTMLElement, lead?: string, rest?: string) => void} */
function fill(node, lead = '', rest = '') {
  update(node, { hidden: !lead && !rest });
  update(node.children[0], { textContent: lead });
  update(node.children[1], { textContent: rest });
}

/** @param {import('../../generated/profile.d.ts').DailyView | null} [daily] */
export function showDailyGame(daily) {
  if (!daily) return [caption, verdict].forEach((node) => fill(node));
  const { puzzle, report, isWon, stands, streak } = daily;
  fill(caption, titleOfDay(puzzle.date), ` · ${list(say('par', puzzle.par), status?.mode === 'wrap' && say('joined'), report?.practice && say('isPractice'))}`);
  const note = stands !== null ? say('stands', stands) : !isWon ? say('stillOpen') : streak > 0 ? say('streak', streak) : '';
  return report ? fill(verdict, isWon ? report.standing : '', note) : fill(verdict);
}
