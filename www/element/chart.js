// Moves a meal against fill, each bar in the colour of the tactic that made most of its moves.

import { sharpPenOf } from '../base/dom.js';

/** One for each of a solver's tactics. They differ in lightness too, and show on either theme. */
export const TACTIC_COLOURS = ['#2f8fd6', '#e69f00', '#009e73', '#d55e00', '#cc79a7', '#8c6bd6', '#9a9a20', '#56b4e9'];
const UNKNOWN = '#8a8f98';

/**
 * Returns the height of the tallest bar, in moves.
 * @param {HTMLCanvasElement} canvas
 * @param {Uint32Array} meals The move count after each meal.
 * @param {Uint8Array} tactics By meal, one more than its tactic, or 0.
 * @param {number} mealsToWin
 */
export function drawChart(canvas, meals, tactics, mealsToWin) {
  const pen = sharpPenOf(canvas);
  const { width, height } = canvas;
  const costs = meals.map((move, meal) => move - (meals[meal - 1] ?? 0));
  const tallest = costs.reduce((most, cost) => Math.max(most, cost), 1);
  // Where meals share a column of pixels, the costliest is shown.
  let [column, top] = [-1, 0];
  costs.forEach((cost, meal) => {
    const x = Math.floor((meal * width) / mealsToWin);
    if (x === column && cost <= top) return;
    [column, top] = [x, cost];
    const bar = Math.max(1, (cost / tallest) * height);
    pen.fillStyle = TACTIC_COLOURS[tactics[meal] - 1] ?? UNKNOWN;
    pen.fillRect(x, height - bar, Math.max(1, Math.floor(width / mealsToWin - 0.5)), bar);
  });
  return tallest;
}
