// The editor's words.

import words from '../../target/web/words/editor.json';
import { language, sayingAlso } from '../site/words.js';

export { language };
export const say = sayingAlso(words);
