// The ladder's levels, and the stars that a person has earned on them.

import LEVELS from '../../levels/ladder.json';
import words from '../../target/web/words/ladder.json';
import { isLoaded, stars } from '../base/core.js';
import { speaker } from '../base/language.js';
import { bestOf } from './bests.js';
import { setting } from './settings.js';
import { language } from './words.js';

/** @typedef {typeof LEVELS[number]} Level */

export { LEVELS };

const say = /** @type {(key: string) => string} */ (speaker(words, language));
/** @param {string} link */
const boardOf = (link) => link.replace(/^.*#|&player=.*/g, '');

/** @param {string} seedLink */
export const levelOf = (seedLink) => LEVELS.find(({ link }) => boardOf(link) === boardOf(seedLink));
/** @param {Level} level */
export const titleOf = (level) => `${LEVELS.indexOf(level) + 1}. ${say(level.name)}`;
/** @param {Level} level */
export const ideaOf = ({ name }) => say(`${name}Idea`);

/**
 * A level's quickest win, at any pace, is kept among the bests under this.
 * @param {Level} level
 */
export const progressOf = ({ name }) => `ladder/${name}`;

/** @type {(level: Level, win?: { won: boolean, moves: number } | null) => number} */
export const starsOf = (level, win = bestOf(progressOf(level))) => (win?.won && isLoaded() ? stars(level.par, win.moves) : 0);
/** @param {number} count */
export const drawStars = (count) => '★'.repeat(count).padEnd(3, '☆');

/** The levels are made for a steady pace, which stands in for the rising one. */
export const levelPace = (pace = setting('pace') ?? 'rising') => (pace === 'rising' ? '7' : pace);
