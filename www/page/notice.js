// The banners: one names what went wrong, and one warns while storage refuses.

import { find } from '../shared/find.js';
import { refusals } from './store.js';

const banners = ['notice', 'unsaved'].map((id) => find(id, HTMLElement));
const [notice, unsaved] = banners;

/** @param {string} [message] None hides the banner. */
export function notify(message) {
  notice.hidden = !message;
  notice.children[0].textContent = message ?? '';
}

/** Returns whether one was open. */
export function closeBanner() {
  const open = banners.find(({ hidden }) => !hidden);
  if (open) open.hidden = true;
  return !!open;
}

for (const banner of banners) banner.children[1].addEventListener('click', () => (banner.hidden = true));
refusals.addEventListener('change', () => (unsaved.hidden = refusals.tables.size === 0));
