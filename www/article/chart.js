// Length against moves, a line for each racer.

import { Growth } from '../base/core.js';
import { update } from '../base/dom.js';
import { figure } from '../base/language.js';
import { find } from '../site/find.js';

const chart = find('chart', HTMLElement);
const [polylines, tips, lengthTicks, moveTicks] = ['polyline', '.tip', '.lengths text', '.moves text']
  .map((selector) => [...chart.querySelectorAll(selector)]);
/** @type {Growth | undefined} */
let growth;

/**
 * @param {Element[]} ticks At the middle and the end of an axis.
 * @param {number} end
 */
function label(ticks, end) {
  ticks.forEach((tick, index) => update(tick, { textContent: figure((end * (index + 1)) / ticks.length) }));
}

export function startChart() {
  growth?.free();
  growth = new Growth();
}

/** @param {{ lane?: number, move: number }} meal */
export const noteMeal = ({ lane = 0, move }) => growth?.noteMeal(lane, move);

/** @param {import('coil-snake').RaceStatus} status */
export function drawChart({ racers, goal }) {
  if (!growth) return;
  const { span, lines } = growth.chart(racers.toSorted((a, b) => a.lane - b.lane), goal);
  label(lengthTicks, goal);
  label(moveTicks, span);
  polylines.forEach((polyline, lane) => {
    const line = lines.at(lane);
    for (const node of [polyline, tips[lane]]) node.toggleAttribute('hidden', !line);
    if (!line) return;
    polyline.setAttribute('points', line.join());
    tips[lane].setAttribute('x', `${line.at(-2)}%`);
    tips[lane].setAttribute('y', `${line.at(-1)}%`);
  });
}
