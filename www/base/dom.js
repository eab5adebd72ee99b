// Builds nodes without markup, so text stays text and Trusted Types have nothing to refuse.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], 'part'>> & { part?: string }} properties
 * @param {(Node | string)[]} children
 */
export function create(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (node);
}

/**
 * Sets only the properties that differ: even an equal write can cost a layout on every frame.
 * @template {object} Target
 * @param {Target} target
 * @param {Partial<Target>} properties
 */
export function update(target, properties) {
  for (const name in properties) {
    if (target[name] !== properties[name]) Object.assign(target, { [name]: properties[name] });
  }
}

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

/**
 * Sizes a canvas to its box in device pixels, and gives its pen.
 * @param {HTMLCanvasElement} canvas
 */
export function sharpPenOf(canvas) {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  return penOf(canvas);
}

/** @param {string} text */
export const named = (text) => ({ title: text, ariaLabel: text });

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {MediaQueryList | undefined} */
let calm;

/** Whether the reader has asked for less motion. */
export const prefersCalm = () => (calm ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
