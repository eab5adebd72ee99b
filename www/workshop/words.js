// The workshop's words, in the language that the whole site shares.

import words from '../../target/web/words/workshop.json';
import { speaker } from '../base/language.js';
import { language } from '../site/words.js';

export { language };
export const say = speaker(words, language);
