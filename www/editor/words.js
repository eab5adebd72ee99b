// The editor's words. The game page's section has those in common, and the element's why a download failed.

import own from '../../target/web/words/editor.json';
import element from '../../target/web/words/element.json';
import page from '../../target/web/words/page.json';
import { speaker } from '../base/language.js';
import { language } from '../site/words.js';

/** @typedef {keyof typeof own.en | keyof typeof page.en | import('../base/download.js').LoadError['fault']} Key */

const joined = /** @type {'en'[]} */ (Object.keys(own)).map((tag) => [tag, { ...element[tag], ...page[tag], ...own[tag] }]);

/** @type {import('../base/language.js').Speaker<Key>} */
export const say = speaker(Object.fromEntries(joined), language);

export { language };
