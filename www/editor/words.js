// The editor's words. Those that it has in common with the game page come from that page's section.

import own from '../../target/web/words/editor.json';
import page from '../../target/web/words/page.json';
import { speaker } from '../base/language.js';
import { language } from '../site/words.js';

/** @typedef {keyof typeof own.en | keyof typeof page.en} Key */

const joined = Object.entries(own).map(([tag, words]) => [tag, { ...page[/** @type {'en'} */ (tag)], ...words }]);

/** @type {import('../base/language.js').Speaker<Key>} */
export const say = speaker(Object.fromEntries(joined), language);

export { language };
