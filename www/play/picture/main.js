// Rasterises the SVG that Rust draws. The page loads this when someone asks for a picture, and the GIF encoder later still.

import { PictureOpening, Poster } from '../../base/core.js';
import { create, penOf } from '../../base/dom.js';
import { nextSlice } from '../../base/scheduler.js';
import { LOOK } from '../../draw/look.js';
import { language } from '../../site/words.js';
import { element } from '../game.js';
import { addressOf, night } from '../thumbnails.js';

/** @import { Picture } from '../../base/core.js' */
/** @import { Snapshot } from '../../generated/types.d.ts' */

const RULER_SIZE = 100;
const gauge = Object.assign(penOf(create('canvas')), { font: `${LOOK.label.weight} ${RULER_SIZE}px ${LOOK.font}` });
/** @param {string} label */
const ruler = (label) => gauge.measureText(label).width / RULER_SIZE;

/**
 * Does `work` a slice at a time, until it gives something.
 * @type {<Result>(signal: AbortSignal, work: (deadline: number) => Result | undefined) => Promise<Result>}
 */
async function inSlices(signal, work) {
  const deadline = await nextSlice();
  signal.throwIfAborted();
  return work(deadline) || inSlices(signal, work);
}

/** @type {(snapshot: Snapshot, signal: AbortSignal) => Promise<Picture>} Copies a game. Aborting stops the work, and frees the copy. */
export async function open(snapshot, signal) {
  const opening = new PictureOpening(snapshot, element.look, night.matches, ruler, language());
  const picture = await inSlices(signal, (deadline) => opening.advance(deadline)).finally(() => opening.free());
  signal.addEventListener('abort', () => picture.free());
  return picture;
}

/** @type {(picture: Picture, signal: AbortSignal) => Promise<unknown>} */
export const settle = (picture, signal) => inSlices(signal, (deadline) => picture.settle(deadline));

/** @type {(link: string, width: number, signal: AbortSignal) => Promise<string>} The first moment of a figure, as the markup of its poster. */
export async function toPoster(link, width, signal) {
  const poster = new Poster(link, language());
  return inSlices(signal, (deadline) => poster.advance(deadline)).then(() => poster.draw(width, ruler)).finally(() => poster.free());
}

/** @param {string} svg */
async function rasterise(svg) {
  const image = create('img', { src: addressOf(svg) });
  await image.decode();
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true }));
  pen.drawImage(image, 0, 0);
  return pen;
}

/** @param {string} svg */
export const toSvg = (svg) => new Blob([svg], { type: 'image/svg+xml' });

/** @param {string} svg */
export const toPng = async (svg) => (await rasterise(svg)).canvas.convertToBlob();

/**
 * Films the moves from `from` to `to`, or as many of them as the game has. Gives nothing if it has none.
 * @param {Snapshot} snapshot
 * @param {{ from: number, to: number, marks: string, overlay?: string }} script
 * @param {AbortSignal} signal
 * @param {(share: number) => void} progress
 */
export async function toGif(snapshot, { from, to, marks, overlay }, signal, progress) {
  const { Reel } = await import('./reel.js');
  const [reel, picture] = [new Reel(), await open({ ...snapshot, at: to, lesson: false, visits: undefined }, signal)];
  if (!picture.planFilm(from)) return undefined;
  picture.dress(marks, overlay);
  for (let millis; (millis = picture.nextShot(reel.bytes));) {
    await settle(picture, signal);
    progress(picture.progress());
    const pen = await rasterise(picture.frame());
    signal.throwIfAborted();
    reel.add(pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height), millis);
  }
  return reel.finish();
}
