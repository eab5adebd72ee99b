// The records page's words. Those that it has in common with the game page come from that page's section.

import words from '../../target/web/words/records.json';
import { speaker } from '../base/language.js';
import { language, say as sayOfPage } from '../site/words.js';

const sayOwn = speaker(words, language);

/** @type {import('../base/language.js').Speaker<keyof typeof words.en | import('../site/words.js').Key>} */
export const say = (key, ...values) => (Object.hasOwn(words.en, key) ? sayOwn : sayOfPage)(/** @type {never} */ (key), ...values);
