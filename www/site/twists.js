// Twists in words, and as a row of boxes for the authors' pages.

import { create } from '../base/dom.js';
import { TWISTS } from '../generated/constants.js';
import { say, saying } from './words.js';

/** @import { Twist } from '../generated/types.d.ts' */

/** @param {Twist[]} twists */
export const sayTwists = (twists) => twists.map((twist) => say(`${twist}Twist`)).join(' + ');

/** @param {string} [text] A level's, which may hold a slip that its verdict names. */
export const knownTwists = (text = '') => TWISTS.filter((twist) => text.includes(twist));

export class TwistBoxes {
  #boxes = TWISTS.map((value) => create('input', { type: 'checkbox', value }));

  /** @param {HTMLFieldSetElement} node It is filled with them. */
  constructor(node) {
    this.node = node;
    const labels = TWISTS.map((twist, index) => create('label', {}, this.#boxes[index], saying(`${twist}Twist`, create('span'))));
    node.append(saying('twists', create('legend')), ...labels);
  }

  /** As a link spells them. There are none while the boxes are disabled. */
  get value() {
    return this.#boxes.filter(({ checked }) => checked && !this.node.disabled).map(({ value }) => value).join();
  }

  /** @param {string} twists */
  set value(twists) {
    for (const box of this.#boxes) box.checked = twists.split(',').includes(box.value);
  }
}
