// A child with `slot="poster"` stands in for the board, so that the wasm is not fetched until it is needed.

import { arrival, isLoaded } from '../base/core.js';
import { create } from '../base/dom.js';
import { startsByItself } from './options.js';

/** A figure this far from the screen is near: there is time to fetch the wasm before it is seen. */
const NEAR = '100% 0px';

export class Poster {
  slot = create('slot', { name: 'poster' });
  node = create('div', { className: 'poster' }, this.slot);
  /** Whether a reader or a script has asked for the game. */
  isWanted = false;
  #isNear = false;

  get isThere() {
    return this.slot.assignedElements().length > 0;
  }

  /**
   * Whether the game must open. Once the wasm is there it costs nothing, and a reader's first touch then works at once.
   * @param {import('./options.js').Options} options
   */
  isDue(options) {
    return this.isWanted || (this.#isNear && (!this.isThere || isLoaded() || startsByItself(options)));
  }

  /** @type {(host: Element, changed: () => void, signal: AbortSignal) => void} `changed` hears whenever `isDue` may have changed. */
  watch(host, changed, signal) {
    const { ownerDocument } = host;
    const approach = new (ownerDocument.defaultView ?? window).IntersectionObserver((entries) => {
      this.#isNear = !!entries.at(-1)?.isIntersecting;
      changed();
    }, { rootMargin: NEAR });
    approach.observe(host);
    signal.addEventListener('abort', () => approach.disconnect());
    for (const type of ['pointerdown', 'click', 'focusin']) {
      host.addEventListener(type, (event) => {
        // A finger that comes down may only be scrolling past, unless there is something to drag.
        this.isWanted ||= type !== 'pointerdown' || /** @type {PointerEvent} */ (event).pointerType !== 'touch' || !!this.node.closest('.editable');
        changed();
      }, { signal, capture: true });
    }
    arrival.addEventListener('load', changed, { signal });
    this.slot.addEventListener('slotchange', changed, { signal });
    ownerDocument.addEventListener('readystatechange', changed, { signal });
  }
}
