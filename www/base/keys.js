// What a key means. Where a layout has no such character, it goes by its place on a US keyboard.

/** A key or a tap that comes this soon after the end was meant for the game, and must not wipe its result or turn a page. */
export const LATE_MS = 600;

/** @type {Record<string, import('../generated/types.d.ts').Direction>} */
export const ARROWS = { ArrowUp: 'U', ArrowRight: 'R', ArrowDown: 'D', ArrowLeft: 'L' };

/** @type {Record<string, string | undefined>} */
const PUNCTUATION = { Comma: ',', Period: '.' };

/**
 * In lower case.
 * @type {(event: KeyboardEvent) => string | undefined}
 */
export const characterOf = ({ key, code }) => (/^[ -~]$/.test(key) ? key : /^Key(.)$/.exec(code)?.[1] ?? PUNCTUATION[code])?.toLowerCase();

/**
 * NaN for any other key, such as the number pad's with Num Lock off.
 * @type {(event: KeyboardEvent) => number}
 */
export const digitOf = ({ key, code }) => Number(/^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1]);
