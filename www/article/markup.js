// The little markup that the post's phrases use. The build writes it into the HTML, and the page into the DOM.

/** @typedef {{ text: string, tag?: 'a' | 'em' | 'code', attributes?: Record<string, string> }} Piece */

/**
 * Reads `_emphasis_`, `` `code` `` and `[words](address)`. The address `#board?t=9` is a moment of that board.
 * @param {string} phrase
 * @returns {Piece[]}
 */
export const readMarkup = (phrase) => phrase.split(/(_.+?_|`.+?`|\[.+?\]\(.+?\))/).map((part, index) => {
  if (index % 2 === 0) return { text: part };
  if (!part.startsWith('[')) return { text: part.slice(1, -1), tag: part.startsWith('_') ? 'em' : 'code' };
  const [text, address] = part.slice(1, -1).split('](');
  const [href, moment] = address.split('?');
  return { text, tag: 'a', attributes: { href, ...(moment && { 'data-moment': moment }) } };
});
