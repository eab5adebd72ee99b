import words from '../../target/web/words/records.json';
import { sayingAlso } from '../site/words.js';

export const say = sayingAlso(words);
