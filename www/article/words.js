// The arena's words, in the language chosen on the game page.

import words from '../../target/web/words/arena.json';
import levels from '../../target/web/words/ladder.json';
import { speaker, translate as fillIn } from '../base/language.js';
import { language, sayingAlso } from '../site/words.js';

export const lang = language();
export const say = speaker(words, () => lang);
export const sayLevel = /** @type {(name: string) => string} */ (speaker(levels, () => lang));

/** @param {HTMLElement} root */
export function translate(root) {
  root.lang = lang;
  fillIn(root, sayingAlso(words));
}
