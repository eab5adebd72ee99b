// A daily puzzle on the board: its caption, and the result on the end card.

import { create, update } from '../../base/dom.js';
import { say, titleOfDay, today } from '../../site/dates.js';
import { find } from '../../site/find.js';
import { list } from '../../site/words.js';
import { choose, element, status } from '../game.js';

const caption = create('p', { id: 'daily-caption', className: 'caption', hidden: true }, create('b'), create('span'));
const verdict = create('p', { id: 'daily-result', slot: 'result', hidden: true }, create('b'), ' ', create('span'));
const onward = create('button', { id: 'today', className: 'primary', slot: 'actions', hidden: true, onclick: () => choose({ day: today() }) });
find('caption', HTMLElement).after(caption);
element.append(verdict, onward);

/** @type {(node: HTMLElement, lead?: string, rest?: string) => void} */
function fill(node, lead = '', rest = '') {
  update(node, { hidden: !lead && !rest });
  update(node.children[0], { textContent: lead });
  update(node.children[1], { textContent: rest });
}

/** @param {import('../../generated/profile.d.ts').DailyView | null} [daily] */
export function showDailyGame(daily) {
  update(onward, { hidden: !daily?.leadsToToday, textContent: say('today') });
  if (!daily) return [caption, verdict].forEach((node) => fill(node));
  const { puzzle, report, isWon, isLate, note } = daily;
  const marks = [status?.mode === 'wrap' && say('joined'), report?.practice && say('isPractice'), isLate && say('isLate')];
  fill(caption, titleOfDay(puzzle.date), ` · ${list(say('par', puzzle.par), ...marks)}`);
  return report ? fill(verdict, isWon ? report.standing : '', note ? say(note.kind, 'count' in note ? note.count : 0) : '') : fill(verdict);
}
