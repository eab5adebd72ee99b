// What passes between a page and its sandbox. None of it holds the seed.

/** @import { BotBoard, VersusBoard } from 'coil-snake' */
/** @typedef {BotBoard | VersusBoard} Board */
/** @typedef {{ source: string, logs: boolean }} Job */

/**
 * One board for each of `games`, which are numbers from 0: as `boards`, or as `positions` of the `board` that they share.
 * @typedef {{ games: number[] } & ({ boards: Board[] } | { board: BotBoard, positions: Uint32Array })} Question
 */

/** @typedef {{ exception: string, line?: number } | { noFunction: true }} Failure */
/** @typedef {{ move: number, text?: string }} Line A line of the log. One without text stands for those left out. */

/**
 * The next replies in order, with an answer as JSON. A message with nothing in it is a sign of life.
 * @typedef {{ replies?: (string | Failure)[], log?: Line }} Message
 */

export const MOST_LINES_A_MOVE = 50;
