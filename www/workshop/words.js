// The workshop's words, in the language that the whole site shares.

import words from '../../target/web/words/workshop.json';
import { language } from '../page/words.js';
import { speaker } from '../shared/language.js';

/** @typedef {keyof typeof words.en} Key */

export { language };
export const say = speaker(words, language);
