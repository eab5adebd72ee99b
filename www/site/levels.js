// The ladder's levels, and their words.

import LEVELS from '../../levels/ladder.json';
import words from '../../target/web/words/ladder.json';
import { create } from '../base/dom.js';
import { speaker } from '../base/language.js';
import { icon } from './icons.js';
import { language, say as sayOfPage } from './words.js';

export { LEVELS };

const say = /** @type {(key: string) => string} */ (speaker(words, language));

/** @param {{ name: string }} level */
export const titleOf = ({ name }) => `${LEVELS.findIndex((level) => level.name === name) + 1}. ${say(name)}`;
/** @param {{ name: string }} level */
export const ideaOf = ({ name }) => say(`${name}Idea`);

/** @param {number} count Of three. */
export const starsOf = (count) => create(
  'span',
  { className: 'stars', role: 'img', ariaLabel: sayOfPage('starCount', count) },
  ...[0, 1, 2].map((place) => create('i', { className: place < count ? 'earned' : '' }, icon('star'))),
);
