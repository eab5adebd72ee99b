// A bot's `console`, which sends a bounded number of bounded lines.

import { inspect } from './inspect.js';
import { MOST_LINES_A_MOVE } from './protocol.js';

const LONGEST_LINE = 500;

/** @param {unknown} value */
export const describe = (value) => inspect(value, LONGEST_LINE);

/** @type {Record<string, (value: unknown) => unknown>} What `%d` and its like make of a value. `%c` is a style. */
const SPECIFIERS = { s: describe, o: describe, O: describe, d: (value) => parseInt(describe(value), 10), f: (value) => parseFloat(describe(value)), c: () => '' };

/** @param {unknown[]} values */
function format([first, ...rest]) {
  /** @type {(whole: string, letter: string) => string} */
  const fill = (whole, letter) => (letter === '%' ? '%' : rest.length > 0 ? `${SPECIFIERS[letter === 'i' ? 'd' : letter](rest.shift())}` : whole);
  const start = typeof first === 'string' && rest.length > 0 ? first.replace(/%([sdifoOc%])/g, fill) : describe(first);
  return [start, ...rest.map(describe)].join(' ');
}

/** @param {(...values: unknown[]) => void} log */
function methodsOver(log) {
  const [counts, starts] = [new Map(), new Map()];
  const tellTime = (label = 'default') => starts.has(label) && log(`${label}: ${(performance.now() - starts.get(label)).toFixed(1)} ms`);
  return {
    ...Object.fromEntries(['log', 'info', 'debug', 'warn', 'error', 'dir', 'table', 'trace', 'group', 'groupCollapsed'].map((name) => [name, log])),
    assert: (/** @type {unknown} */ holds, /** @type {unknown[]} */ ...values) => void (holds || log(`Assertion failed: ${values.length > 0 ? format(values) : 'console.assert'}`)),
    count: (label = 'default') => log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
    countReset: (label = 'default') => void counts.delete(label),
    time: (label = 'default') => void starts.set(label, performance.now()),
    timeLog: tellTime,
    timeEnd: tellTime,
  };
}

/**
 * Gives the function that starts a move's lines.
 * @param {((line: import('./protocol.js').Line) => void) | undefined} send None drops every line.
 */
export function captureConsole(send) {
  let [move, count] = [0, 0];
  Object.assign(console, methodsOver((...values) => {
    if (!send || values.length === 0 || count > MOST_LINES_A_MOVE) return;
    if (count++ === MOST_LINES_A_MOVE) return send({ move });
    const text = format(values);
    send({ move, text: text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text });
  }));
  return (/** @type {number} */ next) => void ([move, count] = [next, 0]);
}
