// What every Share dialog has: text in a field, with its buttons.

import { create, update } from '../base/dom.js';
import { find } from './find.js';
import { say } from './words.js';

/** Discord's limit for a message. */
export const LONGEST_IN_A_CHAT = 2000;

const dialog = find('sharing', HTMLDialogElement);
const status = find('share-status', HTMLElement);

/** "Copied" holds only for the text that was copied last. */
function forgetCopy() {
  status.textContent = '';
  for (const button of document.querySelectorAll('button.copy')) update(button, { textContent: say('copy') });
}

/**
 * An offer's nodes are made once: a click is lost if its button is replaced while it is down.
 * @param {HTMLElement} place
 */
function partsOf(place) {
  if (!place.hasChildNodes()) {
    const field = create('textarea', { id: `${place.id}-text`, readOnly: true, onfocus: () => field.select() });
    place.append(create('label', { htmlFor: field.id }), field, create('button', { className: 'primary copy' }), create('button'));
  }
  return /** @type {[HTMLLabelElement, HTMLTextAreaElement, HTMLButtonElement, HTMLButtonElement]} */ ([...place.children]);
}

/**
 * Shows `text` in a selectable field, with buttons that copy and send it.
 * @param {string} id
 * @param {string} text An empty one hides the offer.
 * @param {ShareData} [parcel] For the native share sheet.
 * @param {string} [title] None takes the phrase that the place's `data-title` names.
 */
export function offer(id, text, parcel, title) {
  const place = find(id, HTMLElement);
  const [label, field, copy, send] = partsOf(place);
  forgetCopy();
  place.hidden = !text;
  update(field, { value: text, rows: parcel ? 2 : 4 });
  if (!text) return;
  update(label, { textContent: title ?? say(/** @type {import('./words.js').Key} */ (place.dataset.title)) });
  update(send, { hidden: !parcel || !navigator.share, textContent: say('send') });
  const refused = () => {
    field.focus();
    status.textContent = say('copyYourself');
  };
  copy.onclick = async () => {
    forgetCopy();
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = copy.textContent = say('copied');
    } catch {
      refused();
    }
  };
  send.onclick = () => navigator.share(parcel).catch((error) => error.name === 'AbortError' || refused());
}

dialog.addEventListener('mousedown', ({ target, button, offsetX, offsetY }) => {
  const outside = offsetX < 0 || offsetY < 0 || offsetX > dialog.offsetWidth || offsetY > dialog.offsetHeight;
  if (target === dialog && button === 0 && outside) dialog.close();
});
