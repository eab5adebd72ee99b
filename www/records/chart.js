// A bar for the score of each of the last games on one kind of board.

import { create } from '../base/dom.js';
import { figure } from '../base/language.js';
import { find } from '../site/find.js';
import { redraw } from '../site/redraw.js';
import { sayTitle } from '../site/titles.js';
import { list } from '../site/words.js';
import { detailsOf } from './lists.js';
import { say } from './words.js';

const [section, chart, note] = ['progress', 'chart', 'chart-note'].map((id) => find(id, HTMLElement));
const choice = find('charted', HTMLSelectElement);

/** @param {number[]} scores Oldest first. */
function draw(scores) {
  const top = Math.max(...scores);
  chart.replaceChildren(...scores.map((score, place) => {
    const rise = scores.slice(0, place).every((earlier) => earlier < score);
    const bar = create('span', { className: rise ? 'rise' : '', title: figure(score) }, rise && score === top ? create('b', {}, figure(score)) : '');
    bar.style.height = `${(100 * score) / top}%`;
    return bar;
  }));
  Object.assign(chart, { role: 'img', ariaLabel: say('scores', scores.join(', ')) });
  note.textContent = say('chartNote', scores.length, Math.round(scores.reduce((sum, score) => sum + score) / scores.length));
}

/** @param {import('../generated/profile.d.ts').Chart[]} charts */
export function showCharts(charts) {
  section.hidden = charts.length === 0;
  if (section.hidden) return;
  const [categories, chosen] = [charts.map(({ category }) => category), choice.value];
  redraw(choice, categories, () => categories.map((category) => {
    const value = JSON.stringify(category);
    return new Option(list(sayTitle(category.title), detailsOf(category)), value, false, value === chosen);
  }));
  const drawChosen = () => draw(charts[choice.selectedIndex].scores);
  choice.onchange = drawChosen;
  drawChosen();
}
