// A pen that records what the canvas's painters draw, as SVG.

import { create, penOf } from '../../base/dom.js';

/** @import { Pen } from '../../draw/path.js' */

/** @param {number[]} values */
const numbers = (...values) => values.map((value) => +value.toFixed(4)).join(' ');

/** @type {(tag: string, attributes: Record<string, string | number | false>, text?: string) => Element} */
function node(tag, attributes, text = '') {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== false) made.setAttribute(name, `${value}`);
  // XML cannot hold these characters.
  made.textContent = text.replace(/[\p{Cc}\ufffe\uffff]/gu, '');
  return made;
}

/** @implements {Pen} */
export class SvgPen {
  /** @type {Pen['fillStyle']} */
  fillStyle = '';
  /** @type {Pen['strokeStyle']} */
  strokeStyle = '';
  globalAlpha = 1;
  lineWidth = 1;
  font = '';
  /** @type {number[]} */
  dashes = [];
  matrix = new DOMMatrix();
  /** @type {object[]} */
  #saved = [];
  #path = '';
  #ruler = penOf(create('canvas'));
  #root;

  /**
   * @param {{ width: number, height: number }} size
   * @param {string} title What a screen reader says.
   */
  constructor({ width, height }, title) {
    const viewBox = numbers(0, 0, width, height);
    this.#root = node('svg', { role: 'img', width, height, viewBox, fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' });
    this.#root.append(node('title', {}, title));
  }

  toString() {
    return new XMLSerializer().serializeToString(this.#root);
  }

  /** The public fields are the state that a canvas would save. */
  save() {
    this.#saved.push({ ...this });
  }

  restore() {
    Object.assign(this, this.#saved.pop());
  }

  /** @type {Pen['translate']} */
  translate(x, y) {
    this.matrix = this.matrix.translate(x, y);
  }

  /** @type {Pen['rotate']} */
  rotate(radians) {
    this.matrix = this.matrix.rotate((radians * 180) / Math.PI);
  }

  /** @type {Pen['scale']} */
  scale(x, y) {
    this.matrix = this.matrix.scale(x, y);
  }

  /** @param {Iterable<number>} dashes */
  setLineDash(dashes) {
    this.dashes = [...dashes];
  }

  beginPath() {
    this.#path = '';
  }

  /** @type {Pen['moveTo']} */
  moveTo(x, y) {
    this.#path += `M${numbers(x, y)}`;
  }

  /** @type {Pen['lineTo']} */
  lineTo(x, y) {
    this.#path += `L${numbers(x, y)}`;
  }

  /** The painters draw only whole ones. @type {Pen['ellipse']} */
  ellipse(x, y, wide, tall, tilt) {
    const [dx, dy] = [wide * Math.cos(tilt), wide * Math.sin(tilt)];
    const half = `A${numbers(wide, tall, (tilt * 180) / Math.PI)} 0 1 `;
    this.#path += `M${numbers(x + dx, y + dy)}${half}${numbers(x - dx, y - dy)}${half}${numbers(x + dx, y + dy)}Z`;
  }

  /** @type {(x: number, y: number, width: number, height: number, radii: any) => void} */
  roundRect(x, y, width, height, radii) {
    const [a, b = a, c = a, d = a] = [radii].flat();
    /** @type {(radius: number, dx: number, dy: number) => string} */
    const corner = (radius, dx, dy) => (radius ? `a${numbers(radius, radius, 0, 0, 1, dx * radius, dy * radius)}` : '');
    this.#path += [
      `M${numbers(x, y + a)}`, corner(a, 1, -1),
      `H${numbers(x + width - b)}`, corner(b, 1, 1),
      `V${numbers(y + height - c)}`, corner(c, -1, 1),
      `H${numbers(x + d)}`, corner(d, -1, -1), 'Z',
    ].join('');
  }

  /** @param {CanvasFillRule | Path2D} [rule] */
  fill(rule) {
    if (this.#path) this.#add('path', 'fill', { d: this.#path, 'fill-rule': rule === 'evenodd' && rule });
  }

  stroke() {
    const dashes = this.dashes.length > 0 && numbers(...this.dashes);
    this.#add('path', 'stroke', { d: this.#path, 'stroke-width': numbers(this.lineWidth), 'stroke-dasharray': dashes });
  }

  /** @type {Pen['fillRect']} */
  fillRect(x, y, width, height) {
    this.#add('rect', 'fill', { x: numbers(x), y: numbers(y), width, height });
  }

  /** @type {Pen['measureText']} */
  measureText(text) {
    return Object.assign(this.#ruler, { font: this.font }).measureText(text);
  }

  /** The reader's font is another, and must fill the same box. @type {Pen['fillText']} */
  fillText(text, x, y) {
    const [weight, size, ...family] = this.font.split(' ');
    const font = { 'font-weight': weight, 'font-size': size, 'font-family': family.join(' ') };
    const fit = { textLength: numbers(this.measureText(text).width), lengthAdjust: 'spacingAndGlyphs' };
    this.#add('text', 'fill', { x: numbers(x), y: numbers(y), ...font, ...fit }, text);
  }

  /** @type {(tag: string, paint: 'fill' | 'stroke', attributes: Parameters<typeof node>[1], text?: string) => void} */
  #add(tag, paint, attributes, text) {
    // Drawing programs read an opacity more widely than they read `rgba()`.
    const [red, green, blue, alpha] = `${this[`${paint}Style`]}`.match(/-?[\d.]+/g)?.map(Number) ?? [];
    const [opacity, { a, b, c, d, e, f }] = [alpha * this.globalAlpha, this.matrix];
    const colour = { [paint]: `rgb(${red},${green},${blue})`, opacity: opacity < 1 && numbers(opacity) };
    this.#root.append('\n', node(tag, { transform: `matrix(${numbers(a, b, c, d, e, f)})`, ...colour, ...attributes }, text));
  }
}
