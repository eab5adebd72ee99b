// What every Share dialog has: text in a field with its buttons, and the snippets that embed a game.

import { writeLink } from '../base/core.js';
import { create } from '../base/dom.js';
import { pageLink } from '../base/download.js';
import { find } from './find.js';
import { say } from './words.js';

const EMBED_HEIGHT = 520;
/** The attributes that a link to the game's own page keeps. */
const ON_THE_PAGE = ['t', 'from', 'to', 'overlay', 'marks'];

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

/** @param {string} text */
const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

/**
 * @param {string} link
 * @param {Record<string, string>} attributes An empty value is a switch. A frame takes them as parameters.
 * @param {{ width: number, height: number }} [size] That of a figure, in pixels.
 */
export function offerSnippets(link, attributes, size) {
  const entries = Object.entries(attributes);
  const paramsWith = (/** @type {string[][]} */ more) => writeLink(link, Object.fromEntries(more.map(([name, value]) => [name, value || true])));
  const fallback = pageLink(paramsWith(entries.filter(([name]) => ON_THE_PAGE.includes(name))));
  const height = `height:${size?.height ?? EMBED_HEIGHT + ('overlay' in attributes ? 120 : 0)}px`;
  const written = [['link', paramsWith([])], ...entries].map(([name, value]) => (value ? `${name}="${escape(value)}"` : name));
  offer('share-tag', [
    `<script type="module" src="${pageLink('', 'coil.js')}"></script>`,
    `<coil-snake ${written.join(' ')} style="display:block;${size ? `max-width:${size.width}px` : height}">`,
    `  <a href="${escape(fallback)}">${say('fallback')}</a>`,
    '</coil-snake>',
  ].join('\n'));
  const source = escape(pageLink(paramsWith(entries), 'embed.html'));
  const width = size ? `width:${size.width}px;max-width:100%` : 'width:100%';
  offer('share-frame', `<iframe src="${source}" title="Coil" loading="lazy" style="${width};${height};border:0"></iframe>`);
}

dialog.addEventListener('mousedown', ({ target, offsetX, offsetY }) => {
  const outside = offsetX < 0 || offsetY < 0 || offsetX > dialog.offsetWidth || offsetY > dialog.offsetHeight;
  if (target === dialog && outside) dialog.close();
});
