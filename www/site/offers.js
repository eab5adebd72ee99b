// What every Share dialog has: text in a field, with its buttons.

import { create, update } from '../base/dom.js';
import { find } from './find.js';
import { say } from './words.js';

/** Discord's limit for a message. */
export const LONGEST_IN_A_CHAT = 2000;

/** @param {Element} place */
const statusOf = (place) => /** @type {Element} */ (place.closest('dialog')?.querySelector(':scope > [role=status]'));

/** @param {Element} place "Copied" holds only for the text that was copied last. */
function forgetCopy(place) {
  statusOf(place).textContent = '';
  for (const button of document.querySelectorAll('button.copy')) update(button, { textContent: say('copy') });
}

/**
 * An offer's nodes are made once: a click is lost if its button is replaced while it is down.
 * @param {HTMLElement} place
 */
function partsOf(place) {
  if (!place.hasChildNodes()) {
    const field = create('textarea', { id: `${place.id}-text`, readOnly: true, onfocus: () => field.select() });
    place.append(create('label', { htmlFor: field.id }), field, create('button', { className: 'copy' }), create('button'));
  }
  return /** @type {[HTMLLabelElement, HTMLTextAreaElement, HTMLButtonElement, HTMLButtonElement]} */ ([...place.children]);
}

/**
 * Shows `text` in a selectable field, with buttons that copy and send it.
 * @param {string} id
 * @param {string} text An empty one hides the offer.
 * @param {ShareData} [parcel] For the native share sheet.
 * @param {string} [title] None takes the phrase that the place's `data-title` names.
 * @param {() => void} [sent] Hears when it has been copied or sent.
 */
export function offer(id, text, parcel, title, sent) {
  const place = find(id, HTMLElement);
  const status = statusOf(place);
  const [label, field, copy, send] = partsOf(place);
  forgetCopy(place);
  place.hidden = !text;
  update(field, { value: text, rows: parcel ? 2 : 4 });
  if (!text) return;
  update(label, { textContent: title ?? say(/** @type {import('./words.js').Key} */ (place.dataset.title)) });
  update(send, { hidden: !parcel || !navigator.share, textContent: say('send') });
  const main = !send.hidden && matchMedia('(pointer: coarse)').matches ? send : copy;
  for (const button of [copy, send]) button.classList.toggle('primary', button === main);
  field.oncopy = () => sent?.();
  const refused = () => {
    field.focus();
    status.textContent = say('copyYourself');
  };
  copy.onclick = async () => {
    forgetCopy(place);
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = copy.textContent = say('copied');
      sent?.();
    } catch {
      refused();
    }
  };
  send.onclick = () => navigator.share(parcel).then(sent, (error) => error.name === 'AbortError' || refused());
}
