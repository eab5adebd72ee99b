// The sheets that open over the page. A button names its sheet by `data-opens`.

import { find } from '../site/find.js';
import { complain } from '../site/notice.js';
import { begin, lookAway, screens } from './game.js';

/** Hears a sheet's id as it opens, and `open` for any. */
export const sheets = new EventTarget();

export function closeSheets() {
  for (const sheet of document.querySelectorAll('dialog')) sheet.close();
}

/** @param {string} id */
function openSheet(id) {
  lookAway();
  find(id, HTMLDialogElement).showModal();
  sheets.dispatchEvent(new Event(id));
  sheets.dispatchEvent(new Event('open'));
}

for (const button of document.querySelectorAll(/** @type {'button'} */ ('[data-opens]'))) {
  button.ariaHasPopup = 'dialog';
  button.onclick = () => {
    openSheet(button.dataset.opens ?? '');
    // It tries again for a wasm that has not come.
    begin().catch(complain);
  };
}
screens.addEventListener('change', closeSheets);
