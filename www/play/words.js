// The names of the looks.

import words from '../../target/web/words/looks.json';
import { speaker } from '../base/language.js';
import { language } from '../site/words.js';

export const sayLook = /** @type {(name: string) => string} */ (speaker(words, language));
