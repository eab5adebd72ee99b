// What every Share dialog has: text in a field with its buttons, the snippets that embed a game, and a file to save.

import { create } from '../shared/dom.js';
import { find } from '../shared/find.js';
import { say } from './words.js';

const EMBED_HEIGHT = 520;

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

/**
 * @param {string} link
 * @param {string[]} switches
 */
export function offerSnippets(link, switches) {
  // A link's values are percent-encoded, so only its ampersands need escaping.
  const [page, params] = link.replaceAll('&', '&amp;').split('#');
  const height = `height:${EMBED_HEIGHT + (switches.includes('overlay') ? 120 : 0)}px`;
  offer('share-tag', [
    `<script type="module" src="${new URL('coil.js', page)}"></script>`,
    `<coil-snake ${[`link="#${params}"`, ...switches].join(' ')} style="display:block;${height}">`,
    `  <a href="${page}#${params}">${say('fallback')}</a>`,
    '</coil-snake>',
  ].join('\n'));
  const source = [`${new URL('embed.html', page)}#${params}`, ...switches].join('&amp;');
  offer('share-frame', `<iframe src="${source}" title="Coil" loading="lazy" style="width:100%;${height};border:0"></iframe>`);
}

/** @type {(text: string, name: string) => void} */
export function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  create('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

dialog.addEventListener('mousedown', ({ target, offsetX, offsetY }) => {
  const outside = offsetX < 0 || offsetY < 0 || offsetX > dialog.offsetWidth || offsetY > dialog.offsetHeight;
  if (target === dialog && outside) dialog.close();
});
