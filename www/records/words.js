// The records page's words. Those that it has in common with the game page come from that page's section.

import words from '../../target/web/words/records.json';
import { language, say as sayOfPage } from '../page/words.js';
import { speaker } from '../shared/language.js';

const sayOwn = speaker(words, language);

/** @type {import('../shared/language.js').Speaker<keyof typeof words.en | import('../page/words.js').Key>} */
export const say = (key, ...values) => (Object.hasOwn(words.en, key) ? sayOwn : sayOfPage)(/** @type {never} */ (key), ...values);
