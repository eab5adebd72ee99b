// Writes the article's English into its HTML, so that it can be read before any script has come.
import { readFileSync } from 'node:fs';
import { readMarkup } from '../../www/article/markup.js';

const { en } = JSON.parse(readFileSync('target/web/words/article.json', 'utf8'));

/** @param {string} text */
const escape = (text) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @param {import('../../www/article/markup.js').Piece} piece */
function htmlOf({ text, tag, attributes = {} }) {
  const list = Object.entries(attributes).map(([name, value]) => ` ${name}="${escape(value)}"`);
  return tag ? `<${tag}${list.join('')}>${escape(text)}</${tag}>` : escape(text);
}

/** @param {string} html */
export const withProse = (html) => html.replace(/ data-prose="(\w+)">/g, (end, key) => end + readMarkup(en[key]).map(htmlOf).join(''));
