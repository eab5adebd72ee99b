// The counters of a round: for each seat its face, its length, its hunger and the rounds that it has won.

import { create, named, penOf, update } from '../base/dom.js';
import { beginCells } from '../draw/board.js';
import { LOOK } from '../draw/look.js';
import { inSeat } from '../draw/palette.js';
import { STEPS, facing } from '../draw/path.js';
import { stamp } from '../draw/shapes.js';
import { WINS_NEEDED } from '../generated/constants.js';

/** @import { Command, Scene, SeatView } from '../generated/types.d.ts' */
/** @import { Palette } from '../draw/palette.js' */

const FACE_PIXELS = 96;
/** A head with its crown or wings takes this many cells. */
const FACE_CELLS = 1.5;

class Seat {
  #face = create('canvas', { width: FACE_PIXELS, height: FACE_PIXELS });
  #name = create('bdi');
  #length = create('b');
  #health = create('i');
  #wins = Array.from({ length: WINS_NEEDED }, () => create('i'));
  #pips = create('span', { className: 'pips' }, ...this.#wins);
  node = create('button', { part: 'seat' }, create('span', {}, this.#face, this.#name, this.#pips, this.#length, create('span', { className: 'health' }, this.#health)));

  /** @param {Palette} palette */
  drawFace(palette) {
    const [pen, cell] = [penOf(this.#face), FACE_PIXELS / FACE_CELLS];
    const shapes = [...LOOK.head.alive, ...palette.outfit.snake.shapes ?? []];
    beginCells(pen, cell);
    facing(pen, [0.25, 0.25], STEPS.D, () => stamp(pen, { width: 1, height: 1, pixel: 1 / cell }, palette, shapes));
  }

  /** @type {(seat: SeatView, wins: number | undefined, say: import('./words.js').Say) => void} */
  show({ name, length, health, isOut, isLongest, isHungry }, wins, say) {
    const told = [isOut ? say('seatOut', name) : say('seatState', name, length, health), wins !== undefined && say('roundsWon', wins)];
    const className = ['seat', isOut && 'out', isLongest && 'longest', isHungry && 'hungry'].filter(Boolean).join(' ');
    update(this.node, { className, ...named(told.filter(Boolean).join(' ')) });
    update(this.#name, { textContent: name });
    update(this.#length, { textContent: `${length}` });
    update(this.#health.style, { scale: `${isOut ? 0 : health / 100} 1` });
    update(this.#pips, { hidden: wins === undefined });
    this.#wins.forEach((pip, index) => update(pip, { className: index < (wins ?? 0) ? 'won' : '' }));
  }
}

export class Seats {
  node = create('div', { className: 'seats', part: 'seats', hidden: true });
  /** @type {Seat[]} */
  #seats = [];
  /** @type {Palette | undefined} The one that the faces are drawn in. */
  #drawn;
  #choose;

  /** @param {(command: Command) => void} choose */
  constructor(choose) {
    this.#choose = choose;
  }

  /** @type {(scene: Scene, say: import('./words.js').Say, palette: Palette) => void} */
  show({ status, versus }, say, palette) {
    update(this.node, { hidden: !versus });
    if (!versus || !status.versus) return;
    if (palette !== this.#drawn) this.#seat(versus.seats.length, palette);
    const [{ seat: chosen, match }, isPlaying] = [status.versus, status.role === 'steering' || status.role === 'lesson'];
    this.#seats.forEach((seat, index) => {
      seat.show(versus.seats[index], match?.wins[index], say);
      update(seat.node, { disabled: isPlaying, ariaCurrent: `${!isPlaying && index === chosen}` });
    });
  }

  /** @type {(count: number, palette: Palette) => void} */
  #seat(count, palette) {
    if (count !== this.#seats.length) {
      this.#seats = Array.from({ length: count }, () => new Seat());
      this.node.replaceChildren(...this.#seats.map(({ node }) => node));
    }
    this.#seats.forEach((seat, index) => {
      seat.node.onclick = () => this.#choose({ chooseSeat: index });
      seat.drawFace(inSeat(palette, index));
    });
    this.#drawn = palette;
  }
}
