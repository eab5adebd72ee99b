// The arena's words, in the language chosen on the game page. The post itself is in English.

import words from '../../target/web/words/arena.json';
import { language } from '../page/words.js';
import { speaker, translate as fillIn } from '../shared/language.js';

export const lang = language();
export const say = speaker(words, () => lang);

/** @param {HTMLElement} root */
export function translate(root) {
  root.lang = lang;
  fillIn(root, say);
}
