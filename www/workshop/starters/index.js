// The bots to start from. In their text, `{{key}}` stands for a comment or a reason in the reader's language.

import words from '../../../target/web/words/starters.json';
import { language } from '../words.js';
import search from './search.txt';
import shortestRoute from './shortest-route.txt';
import tailCheck from './tail-check.txt';
import towardFood from './toward-food.txt';
import versus from './versus.txt';

/** @type {Record<string, string>} */
const TEXTS = {
  'toward-food': towardFood,
  'shortest-route': `${shortestRoute}\n${search}`,
  'tail-check': `${tailCheck}\n${search}`,
  'fighter': `${versus}\n${search}`,
};

/** @type {(key: string) => string} */
const phrase = (key) => /** @type {Record<string, Record<string, string>>} */ (words)[language()][key];

/** From the simplest to the strongest, and then one for versus. */
export const starters = () => Object.entries(TEXTS).map(([name, text], index) => ({
  name,
  title: phrase(`title${index + 1}`),
  source: text.replace(/\{\{(\w+)\}\}/g, (_, key) => phrase(key)),
}));
