// The game's colours, measures and small shapes. `src/picture` reads the same file.
// Measures are in cells. A `leastPixels` is in device pixels, and a `leastPoints` in CSS pixels.

import data from './look.json';

/** @typedef {keyof typeof data.themed | keyof typeof data.fixed | 'checker' | 'wall' | 'hedgeSide' | 'hedgeLight' | 'stoneSide' | 'bank'} Colour */
/** @typedef {import('../generated/types.d.ts').ShownLayer} Layer */
/** @typedef {{ colour: Colour, width: number, leastPixels?: number, dashes?: number[] }} Ink */

/**
 * Lines, discs or boxes, which are filled and then stroked with each ink.
 * @typedef {object} Shape
 * @property {number[][]} [lines] Each is x, y, x, y and so on.
 * @property {number[][]} [discs] Each is x, y, two radii and a tilt.
 * @property {number[][]} [boxes] Each is x, y, width, height and the corners' radius.
 * @property {Colour} [fill]
 * @property {Ink[]} [inks]
 */

/**
 * How a layer of the thinking view draws its cells. Each has a shape of its own, so colour is never the only cue.
 * @typedef {object} Style
 * @property {number} [opacity]
 * @property {{ reach: number, rounding: number, ink: Ink }} [tiles] A box around each pair of cells.
 * @property {{ closed: boolean, ink: Ink }} [line]
 * @property {{ side: number, colour: Colour }} [dots]
 * @property {{ colour: Colour, lane: number, dashes: number[], tip: number[][] }} [route] Routes often share cells, so each
 *   kind keeps to a lane of its own. The lines of its tip point right.
 * @property {{ leastPoints: number, size: number, weight: number, at: number[], halo: Ink }} [numbers] Counts cells that are large enough.
 * @property {Shape[]} [each] On every cell.
 * @property {Shape[]} [first] On the first cell.
 */

/**
 * What a search writes in each cell that is large enough. A number with more than `digits` is squeezed to `widest`.
 * @typedef {{ leastPoints: number, size: number, digits: number, widest: number, halo: Ink, guided: Corner[], blind: Corner[] }} Costs
 * @typedef {{ cost: 'g' | 'h' | 'f', at: number[], weight: number }} Corner `at` is the outer end of the baseline.
 */

/**
 * A kind of wall. Each coat is a rounded block that joins its neighbours, and ends `lift` short at its foot.
 * A cell bears one of the trims.
 * @typedef {{ coats: { colour: Colour, reach: number, rounding: number, lift: number }[], trims: Shape[][] }} Wall
 */

/**
 * @typedef {object} Typed
 * @property {Record<string, { light: string, dark: string, property?: string }>} themed A host sets `--coil-` and the `property`.
 * @property {{ name: Colour, from: Colour, to: Colour, share: number }[]} mixed
 * @property {{ room: number } & Record<'closed' | 'open', { offset: number, rounding: number, ink: Ink }>} rim In CSS pixels.
 * @property {{ leastPoints: number, crashDepth: number, alive: Shape[], crashed: Shape[] }} head It faces right.
 * @property {{ leastPoints: number } & Record<'hedge' | 'stone' | 'pond', Wall>} walls Smaller cells have no trim.
 * @property {{ opacity: number, ink: Ink, face: Shape[] }} ghost
 * @property {{ fruitSize: number, stub: number, gate: number[], gateRim: number, hole: Shape[], pairs: (Shape & { fill: Colour })[] }} portal
 *   A body ends `stub` past the centre of its cell, in a `gate` that has its pair's colour.
 * @property {Record<'head' | 'tail', Shape[]>} flip What marks the new head, and the tail that will be the next.
 * @property {{ fruitSize: number, shapes: Shape[] }} wings They face right.
 * @property {{ opponents: Record<string, string | undefined>, spares: string[] }} cast The snakes that the built-in opponents wear, and those for a seat whose own is taken.
 * @property {{ shade: number, costs: Costs } & Record<'closed' | 'frontier' | 'inspected', Shape[]>} search `shade` is a closed cell's opacity.
 * @property {Layer[]} ground Drawn under the snake, lowest first.
 * @property {Layer[]} air Drawn over it.
 * @property {Layer[]} top Drawn over its head too.
 * @property {Record<Layer, Style>} layers
 */

export const LOOK = /** @type {Omit<typeof data, keyof Typed> & Typed} */ (data);
