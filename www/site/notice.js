// The banners: one names what went wrong, and one warns while storage refuses.

import { create } from '../base/dom.js';
import { saveBackup } from './backup.js';
import { describeFailure } from './failure.js';
import { on, storage } from './profile.js';
import { say, saying } from './words.js';

const banners = ['notice', 'unsaved'].map((id) => {
  const close = saying('close', create('button', { onclick: () => (banner.hidden = true) }));
  const banner = create('div', { id, className: 'banner', role: 'alert', hidden: true }, create('p'), close);
  return banner;
});
const [notice, unsaved] = banners;
unsaved.children[0].after(saying('saveBackup', create('button', { onclick: saveBackup })));
document.querySelector('header')?.after(...banners);

/** @param {string} [message] None hides the banner. */
export function notify(message) {
  // It would be hidden behind a sheet.
  if (message) for (const sheet of document.querySelectorAll(/** @type {'dialog'} */ ('.sheet'))) sheet.close();
  notice.hidden = !message;
  notice.children[0].textContent = message ?? '';
}

/** @param {unknown} error */
export const complain = (error) => notify(describeFailure(error));

/** Returns whether one was open. */
export function closeBanner() {
  const open = banners.find(({ hidden }) => !hidden);
  if (open) open.hidden = true;
  return !!open;
}

const sayWhatLasts = () => saying(storage.holds ? 'unsaved' : 'unheld', /** @type {HTMLElement} */ (unsaved.children[0]));

on('exported', ({ whole }) => whole || notify(say('partialBackup')));
on('stash', sayWhatLasts);
on('warn', ({ refused }) => {
  sayWhatLasts();
  unsaved.hidden = !refused;
});
addEventListener('beforeunload', (event) => storage.refuses && !storage.holds && event.preventDefault());
