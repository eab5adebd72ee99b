// Small, quick feedback on a meal, a new wall, a near miss, a crash and a win.

import { STEPS, disc, locate } from './path.js';
import { drawWalls } from './walls.js';

/** @import { Pen } from './path.js' */
/** @import { Colour, Palette } from './palette.js' */
/** @typedef {{ x: number, y: number, born: number, life: number, reach: number, sparks: number, colours: Colour[] }} Burst */

const MEAL_MS = 320;
const GROW_MS = 180;
const SPROUT_MS = 500;
const GOLDEN_ANGLE = 2.39996;

export class Effects {
  /** @type {Burst[]} */
  #bursts = [];
  /** @type {number[]} When each seat last ate. */
  #meals = [];
  #ateAt = -Infinity;
  /** @type {Set<number>} */
  #oldFoods = new Set();
  #sprout = { cell: 0, born: -Infinity };

  /**
   * @param {'meal' | 'nearMiss' | 'crashed' | 'won'} kind
   * @param {import('./path.js').Grid} grid
   * @param {import('./snake.js').Snake} snake
   * @param {number} born
   */
  add(kind, grid, { seat, trail, facing }, born) {
    const [x, y] = locate(trail[0], grid);
    const [dx, dy] = STEPS[facing];
    if (kind === 'meal') {
      this.#ateAt = this.#meals[seat] = born;
      this.#bursts.push({ x, y, born, life: MEAL_MS, reach: 1.2, sparks: 7, colours: ['food'] });
    } else if (kind === 'nearMiss') {
      this.#bursts.push({ x: x + dx / 2, y: y + dy / 2, born, life: 240, reach: 0.8, sparks: 5, colours: ['accent'] });
    } else if (kind === 'crashed') {
      this.#bursts.push({ x: x + dx / 2, y: y + dy / 2, born, life: 450, reach: 1.8, sparks: 12, colours: ['danger', 'accent'] });
    } else {
      const reach = Math.max(grid.width, grid.height);
      this.#bursts.push({ x, y, born, life: 1300, reach, sparks: 120, colours: ['food', 'accent', 'safe', 'board'] });
    }
  }

  /** @type {(cell: number, grid: import('./path.js').Grid, born: number) => void} */
  addSprout(cell, grid, born) {
    const [x, y] = locate(cell, grid);
    this.#sprout = { cell, born };
    this.#bursts.push({ x, y, born, life: SPROUT_MS, reach: 1.3, sparks: 12, colours: ['stem', 'stoneSide'] });
  }

  /**
   * The floor hides the new wall that is painted under it, while that rises from its foot.
   * @type {import('./path.js').Painter<[now: number]>}
   */
  drawSprout(pen, grid, palette, now) {
    const { cell, born } = this.#sprout;
    const left = 1 - (now - born) / SPROUT_MS;
    if (left <= 0) return;
    const [[x, y], grown] = [locate(cell, grid), 1 - left ** 2];
    pen.fillStyle = (x + y) % 2 ? palette.board : palette.checker;
    pen.fillRect(x - 0.5, y - 0.5, 1, 1);
    pen.save();
    pen.transform(Math.sqrt(grown), 0, 0, grown, x * (1 - Math.sqrt(grown)), (y + 0.45) * (1 - grown));
    drawWalls(pen, grid, palette, { hedge: [], stone: [cell], pond: [] });
    pen.restore();
  }

  get busy() {
    return this.#bursts.length > 0;
  }

  /** @type {(seat: number, now: number) => number} */
  swell(seat, now) {
    return 0.18 * Math.sin(Math.PI * Math.min(1, (now - (this.#meals[seat] ?? -Infinity)) / MEAL_MS));
  }

  /**
   * How far each food has grown since the meal that placed it.
   * @param {Uint16Array} foods
   * @param {import('../generated/types.d.ts').FoodLook[]} looks
   * @param {number} now
   */
  growth(foods, looks, now) {
    const grown = Math.min(1, (now - this.#ateAt) / GROW_MS);
    if (grown === 1) this.#oldFoods = new Set(foods);
    /** One that flies is known by its place, since new food is listed last. @type {(food: number, index: number) => boolean} */
    const isOld = (food, index) => this.#oldFoods.has(food) || (!!looks[index].flight && index < foods.length - (looks[index].pair === null ? 1 : 2));
    return Array.from(foods, (food, index) => (isOld(food, index) ? 1 : grown));
  }

  /**
   * @param {Pen} pen
   * @param {Palette} palette
   * @param {number} now
   */
  draw(pen, palette, now) {
    this.#bursts = this.#bursts.filter(({ born, life }) => now < born + life);
    for (const { x, y, born, life, reach, sparks, colours } of this.#bursts) {
      const left = 1 - (now - born) / life;
      for (let spark = 0; spark < sparks; spark++) {
        const distance = reach * (1 - left ** 3) * Math.sqrt((spark + 2) / (sparks + 1));
        const angle = spark * GOLDEN_ANGLE + born;
        const colour = palette[colours[spark % colours.length]];
        disc(pen, colour, x + distance * Math.cos(angle), y + distance * Math.sin(angle), left * (0.12 + reach / 70));
      }
    }
  }
}
