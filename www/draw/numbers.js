// Numbers in the corners of cells, where there is room to read them.

import { LOOK } from './look.js';
import { locate, pointOf } from './path.js';

/** @typedef {NonNullable<import('./look.js').Style['numbers']> & { digits?: number, widest?: number }} Setting */

/** Text is set this many times too large and scaled down, since browsers round tiny font sizes. */
const TEXT_SCALE = 100;

/** @type {import('./path.js').Painter<[setting: Setting, numbers: [cell: number, number: number][]]>} */
export function writeNumbers(pen, grid, palette, { leastPoints, size, weight, at: [right, down], halo, digits = Infinity, widest = 1 }, numbers) {
  if (Math.round(1 / pointOf(grid)) < leastPoints) return;
  pen.save();
  pen.scale(1 / TEXT_SCALE, 1 / TEXT_SCALE);
  Object.assign(pen, { fillStyle: palette.text, strokeStyle: palette[halo.colour], lineWidth: halo.width * TEXT_SCALE });
  pen.font = `${weight} ${size * TEXT_SCALE}px ${LOOK.font}`;
  pen.textAlign = right > 0 ? 'right' : 'left';
  for (const [cell, number] of numbers) {
    const [[x, y], room] = [locate(cell, grid), `${number}`.length > digits ? widest : 1];
    const text = /** @type {const} */ ([`${number}`, (x + right) * TEXT_SCALE, (y + down) * TEXT_SCALE, room * TEXT_SCALE]);
    pen.strokeText(...text);
    pen.fillText(...text);
  }
  pen.restore();
}
