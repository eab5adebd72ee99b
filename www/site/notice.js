// The banners: one names what went wrong, and one warns while storage refuses.

import { create } from '../base/dom.js';
import { refusals } from './store.js';

const banners = ['notice', 'unsaved'].map((id) => create('div', { id, className: 'banner', role: 'alert', hidden: true }, create('p'), create('button')));
const [notice, unsaved] = banners;
for (const banner of banners) banner.children[1].setAttribute('data-say', 'close');
unsaved.children[0].setAttribute('data-say', 'unsaved');
document.querySelector('header')?.after(...banners);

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
