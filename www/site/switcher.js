// The button that switches the language, for this tab and every other.

import { LANGUAGES, translate } from '../base/language.js';
import { findButton } from './find.js';
import { onSettings, remember } from './settings.js';
import { language } from './words.js';

/**
 * Puts the page into the chosen language, now and whenever that changes.
 * @param {import('../base/language.js').Speaker<any>} say
 * @param {() => void} show Does the same for what scripts have written.
 */
export function followLanguage(say, show) {
  const switcher = findButton('language');
  let shown = '';
  function follow() {
    if (shown === language()) return;
    document.documentElement.lang = shown = language();
    const next = LANGUAGES[(LANGUAGES.findIndex(({ tag }) => tag === shown) + 1) % LANGUAGES.length];
    Object.assign(switcher, { lang: next.tag, textContent: next.name });
    translate(document.documentElement, say);
    show();
  }
  switcher.onclick = () => {
    remember('language', switcher.lang);
    follow();
  };
  onSettings(follow);
  follow();
}
