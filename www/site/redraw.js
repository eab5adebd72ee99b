import { language } from './words.js';

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fills a node afresh, unless it already shows `data`. Another tab stores its game every few seconds,
 * which must not take the focus from here: a node that has it keeps it by its id.
 * @param {Element} parent
 * @param {unknown} data
 * @param {() => (Node | string)[]} children
 */
export function redraw(parent, data, children) {
  const text = JSON.stringify([data, language()]);
  if (drawn.get(parent) === text) return;
  drawn.set(parent, text);
  const focused = parent.contains(document.activeElement) && document.activeElement?.id;
  parent.replaceChildren(...children());
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
