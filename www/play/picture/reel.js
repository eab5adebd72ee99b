// Encodes frames as a GIF that loops. Each frame holds only the pixels that have changed.

import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';
import { Picture } from '../../base/core.js';

/** The disposal method that leaves a frame under the next. */
const KEEP = 1;

export class Reel {
  #encoder = GIFEncoder();
  #last = new Uint32Array();

  get bytes() {
    return this.#encoder.bytesView().length;
  }

  /**
   * @param {ImageData} image
   * @param {number} delay In milliseconds.
   */
  add({ data, width, height }, delay) {
    const [pixels, last] = [new Uint32Array(data.buffer), this.#last];
    const changes = pixels.filter((pixel, at) => pixel !== last[at]);
    const palette = changes.length > 0 ? quantize(new Uint8Array(changes.buffer), Picture.colours()) : [];
    // The encoder's own look-up rounds colours first, which leaves a trail on the floor.
    /** @type {Map<number, number>} */
    const nearest = new Map();
    const indices = new Uint8Array(pixels.length).fill(palette.length);
    pixels.forEach((pixel, at) => {
      if (pixel === last[at]) return;
      if (!nearest.has(pixel)) nearest.set(pixel, nearestColorIndex(palette, [...data.subarray(4 * at, 4 * at + 3)]));
      indices[at] = /** @type {number} */ (nearest.get(pixel));
    });
    const options = { palette: [...palette, [0, 0, 0]], delay, dispose: KEEP, transparent: true, transparentIndex: palette.length };
    this.#encoder.writeFrame(indices, width, height, options);
    this.#last = pixels;
  }

  finish() {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytesView()], { type: 'image/gif' });
  }
}
