// What every Share dialog has: text in a field, with its buttons.

import { create } from '../base/dom.js';
import { find } from './find.js';
import { say } from './words.js';

/** Discord's limit for a message. */
export const LONGEST_IN_A_CHAT = 2000;

const dialog = find('sharing', HTMLDialogElement);
const status = find('share-status', HTMLElement);

/**
 * Shows `text` in a selectable field, with buttons that copy and send it.
 * @param {string} id
 * @param {string} text An empty one hides the offer.
 * @param {ShareData} [parcel] For the native share sheet.
 * @param {string} [title] None takes the phrase that the place's `data-title` names.
 */
export function offer(id, text, parcel, title) {
  const place = find(id, HTMLElement);
  place.hidden = !text;
  if (!text) return;
  const field = create('textarea', { id: `${id}-text`, value: text, readOnly: true, rows: parcel ? 2 : 4, onfocus: () => field.select() });
  const refused = () => {
    field.focus();
    status.textContent = say('copyYourself');
  };
  const copy = create('button', { className: 'primary' }, say('copy'));
  copy.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = copy.textContent = say('copied');
    } catch {
      refused();
    }
  };
  const send = create('button', { hidden: !parcel || !navigator.share }, say('send'));
  send.onclick = () => navigator.share(parcel).catch((error) => error.name === 'AbortError' || refused());
  title ??= say(/** @type {import('./words.js').Key} */ (place.dataset.title));
  place.replaceChildren(create('label', { htmlFor: field.id }, title), field, copy, send);
}

dialog.addEventListener('mousedown', ({ target, offsetX, offsetY }) => {
  const outside = offsetX < 0 || offsetY < 0 || offsetX > dialog.offsetWidth || offsetY > dialog.offsetHeight;
  if (target === dialog && outside) dialog.close();
});
