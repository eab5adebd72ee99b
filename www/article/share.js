// The field that holds the race's link, and its Copy button.

import { hereWith } from '../site/address.js';
import { find, findButton } from '../site/find.js';
import { say } from './words.js';

const field = find('race-link', HTMLInputElement);
const status = find('copy-status', HTMLElement);

field.onfocus = () => field.select();
findButton('copy').onclick = async () => {
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = say('copied');
  } catch {
    field.focus();
    status.textContent = say('copyYourself');
  }
};

/** @param {import('../generated/runner.d.ts').Lineup} lineup */
export function offerLink({ link, racers }) {
  field.value = hereWith(link);
  status.textContent = '';
  find('only-here', HTMLElement).hidden = !racers.some(({ isGuest }) => isGuest);
}
