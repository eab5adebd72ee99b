// The game page's words, and the switch between its languages.

import words from '../../target/web/words/page.json';
import { LANGUAGES, matchLanguage, speaker, translate as fillIn } from '../shared/language.js';
import { findButton } from '../shared/find.js';
import { settings } from './settings.js';

/** @typedef {keyof typeof words.en} Key */

export const language = () => matchLanguage(settings.read().language ?? navigator.language);
export const say = speaker(words, language);

const nextLanguage = () => LANGUAGES[(LANGUAGES.findIndex(({ tag }) => tag === language()) + 1) % LANGUAGES.length];

export function switchLanguage() {
  const { tag } = nextLanguage();
  settings.change((all) => ({ ...all, language: tag }));
}

export function translate() {
  document.documentElement.lang = language();
  fillIn(document.body, say);
  const { tag, name } = nextLanguage();
  Object.assign(findButton('language'), { lang: tag, textContent: name });
}
