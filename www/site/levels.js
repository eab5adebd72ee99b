// The ladder's levels, and their words.

import LEVELS from '../../levels/ladder.json';
import words from '../../target/web/words/ladder.json';
import { speaker } from '../base/language.js';
import { language } from './words.js';

export { LEVELS };

const say = /** @type {(key: string) => string} */ (speaker(words, language));

/** @param {{ name: string }} level */
export const titleOf = ({ name }) => `${LEVELS.findIndex((level) => level.name === name) + 1}. ${say(name)}`;
/** @param {{ name: string }} level */
export const ideaOf = ({ name }) => say(`${name}Idea`);
/** @param {number} count */
export const drawStars = (count) => '★'.repeat(count).padEnd(3, '☆');
