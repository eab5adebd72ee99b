// Pictures of a game. A page loads this when someone asks for one, and the GIF encoder later still.

import { create } from '../../base/dom.js';
import { Frame } from './frame.js';
import { Subject } from './subject.js';
import { SvgPen } from './svg.js';

/** @import { Palette } from '../../draw/palette.js' */
/** @import { Snapshot } from '../../generated/types.d.ts' */

export { paletteOf } from './palette.js';
export { Subject };

/** The longer side of a still, in pixels. */
const STILL_SIDE = 800;

/**
 * @param {Subject} subject
 * @param {Palette} palette
 * @param {HTMLCanvasElement} canvas
 */
export function paint(subject, palette, canvas) {
  const frame = new Frame(subject, palette, STILL_SIDE);
  frame.draw(frame.penFor(canvas));
  return canvas;
}

/**
 * @param {Subject} subject
 * @param {Palette} palette
 * @returns {Promise<Blob>}
 */
export const toPng = (subject, palette) => new Promise((resolve) => {
  paint(subject, palette, create('canvas')).toBlob((blob) => resolve(/** @type {Blob} */ (blob)));
});

/**
 * @param {Subject} subject
 * @param {Palette} palette
 */
export function toSvg(subject, palette) {
  const frame = new Frame(subject, palette, STILL_SIDE);
  const pen = new SvgPen(frame, subject.describe());
  frame.draw(pen);
  return new Blob([`${pen}`], { type: 'image/svg+xml' });
}

/**
 * Films the moves from `from` to `to`, or as many of them as the game has. Gives nothing if it has none.
 * @param {Snapshot} snapshot
 * @param {Palette} palette
 * @param {{ from: number, to: number } & import('./subject.js').Dressing} script
 * @param {{ language: string, signal: AbortSignal, progress(share: number): void }} job Aborting it frees the game.
 */
export async function toGif(snapshot, palette, script, { language, signal, progress }) {
  const { shoot } = await import('./film.js');
  const subject = await new Subject(language, signal).open({ ...snapshot, at: script.to, lesson: false });
  return subject.scene.status.moves > script.from ? shoot(subject, palette, script, progress) : undefined;
}
