// Length against moves, a line for each racer.

import { update } from '../base/dom.js';
import { figure } from '../base/language.js';
import { find } from '../site/find.js';

/** More would be finer than the pixels. */
const MOST_POINTS = 300;
const ROUND_FACTORS = [1, 1.5, 2, 3, 4, 6, 8, 10];

const chart = find('chart', HTMLElement);
const [lines, tips, lengthTicks, moveTicks] = ['polyline', '.tip', '.lengths text', '.moves text']
  .map((selector) => [...chart.querySelectorAll(selector)]);

/**
 * The axis grows in leaps, so that the lines hold still in between.
 * @param {number} moves
 */
function roundUp(moves) {
  const power = 10 ** (String(moves).length - 1);
  return power * (ROUND_FACTORS.find((factor) => factor * power >= moves) ?? 1);
}

/**
 * @param {Element[]} ticks At the middle and the end of an axis.
 * @param {number} end
 */
function label(ticks, end) {
  ticks.forEach((tick, index) => update(tick, { textContent: figure((end * (index + 1)) / ticks.length) }));
}

/** @param {import('./race.js').Race} race */
export function drawChart({ lineup: { goal }, racers }) {
  const span = roundUp(Math.max(100, ...racers.map(({ status }) => status.moves)));
  const stride = Math.ceil(goal / MOST_POINTS);
  /** @type {(moves: number, length: number) => string[]} */
  const percents = (moves, length) => [moves / span, 1 - length / goal].map((share) => (100 * share).toFixed(2));
  label(lengthTicks, goal);
  label(moveTicks, span);

  lines.forEach((line, lane) => {
    const racer = racers.at(lane);
    for (const node of [line, tips[lane]]) node.toggleAttribute('hidden', !racer);
    if (!racer) return;
    const { meals, status: { moves, length } } = racer;
    const startLength = length - meals.length;
    const points = [percents(0, startLength)];
    for (let eaten = stride; eaten <= meals.length; eaten += stride) points.push(percents(meals[eaten - 1], startLength + eaten));
    const [x, y] = percents(moves, length);
    line.setAttribute('points', [...points, [x, y]].join(' '));
    tips[lane].setAttribute('x', `${x}%`);
    tips[lane].setAttribute('y', `${y}%`);
  });
}
