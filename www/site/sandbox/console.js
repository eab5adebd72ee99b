// A bot's `console`, which sends a bounded number of bounded lines.

import { MOST_LINES_A_MOVE } from './protocol.js';

const LONGEST_LINE = 500;

/** @type {(key: string, value: unknown) => unknown} */
const listed = (_, value) => (value instanceof Map || value instanceof Set ? [...value] : value);

/** @param {unknown} value */
export function describe(value) {
  if (typeof value !== 'object' || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, listed);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

/**
 * Gives the function that starts a move's lines.
 * @param {((line: import('./protocol.js').Line) => void) | undefined} send None drops every line.
 */
export function captureConsole(send) {
  let [move, count] = [0, 0];
  const log = (/** @type {unknown[]} */ ...values) => {
    if (!send || count > MOST_LINES_A_MOVE) return;
    if (count++ === MOST_LINES_A_MOVE) return send({ move });
    const text = values.map(describe).join(' ');
    send({ move, text: text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text });
  };
  for (const name of ['log', 'info', 'debug', 'warn', 'error', 'dir', 'table']) Object.assign(console, { [name]: log });
  return (/** @type {number} */ next) => void ([move, count] = [next, 0]);
}
