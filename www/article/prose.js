// Puts the post into the reader's language. The HTML comes with the English in it.

import prose from '../../target/web/words/article.json';
import { create } from '../base/dom.js';
import { LANGUAGES, speaker } from '../base/language.js';
import { findButton } from '../site/find.js';
import { remember } from '../site/settings.js';
import { readMarkup } from './markup.js';
import { lang } from './words.js';

const say = /** @type {(key: string | null) => string} */ (speaker(prose, () => lang));

/** @param {import('./markup.js').Piece} piece */
function nodeOf({ text, tag, attributes = {} }) {
  if (!tag) return text;
  const node = create(tag, {}, text);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

function translatePost() {
  document.documentElement.lang = lang;
  document.title = `${say('title')} · Coil`;
  for (const node of document.querySelectorAll('[data-prose]')) node.replaceChildren(...readMarkup(say(node.getAttribute('data-prose'))).map(nodeOf));
  for (const board of document.querySelectorAll(/** @type {'coil-snake'} */ ('coil-snake, coil-race'))) board.lang = lang;
}

export function showPost() {
  if (lang !== document.documentElement.lang) translatePost();
  const next = LANGUAGES[(LANGUAGES.findIndex(({ tag }) => tag === lang) + 1) % LANGUAGES.length];
  const onclick = () => {
    remember('language', next.tag);
    location.reload();
  };
  Object.assign(findButton('language'), { textContent: next.name, lang: next.tag, onclick });
}
