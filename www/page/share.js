// The Share dialog: links, a file, and the snippets that embed the game.

import { create } from '../shared/dom.js';
import { find, findButton } from '../shared/find.js';
import { say } from './words.js';

/** Browsers take longer addresses, but little else does. */
const LONGEST_LINK = 32_000;
const EMBED_HEIGHT = 520;

const dialog = find('sharing', HTMLDialogElement);
const status = find('share-status', HTMLElement);
const embedReplay = find('embed-replay', HTMLInputElement);

/**
 * Shows `text` in a selectable field, with buttons that copy and send it.
 * @param {string} id
 * @param {string | undefined} text None hides the offer.
 * @param {ShareData} [parcel] For the native share sheet.
 */
function offer(id, text, parcel) {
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
  const title = say(/** @type {import('./words.js').Key} */ (place.dataset.title));
  place.replaceChildren(create('label', { htmlFor: field.id }, title), field, copy, send);
}

/**
 * @param {string} link
 * @param {string[]} options
 */
function offerSnippets(link, options) {
  // A link's values are percent-encoded, so only its ampersands need escaping.
  const params = new URL(link).hash.slice(1).replaceAll('&', '&amp;');
  const height = `height:${EMBED_HEIGHT + (options.includes('overlay') ? 120 : 0)}px`;
  const [script, frame] = ['coil.js', 'embed.html'].map((file) => new URL(file, link).href);
  offer('share-tag', [
    `<script type="module" src="${script}"></script>`,
    `<coil-snake ${[`link="#${params}"`, ...options].join(' ')} style="display:block;${height}"></coil-snake>`,
  ].join('\n'));
  const source = [`${frame}#${params}`, ...options].join('&amp;');
  offer('share-frame', `<iframe src="${source}" title="Coil" loading="lazy" style="width:100%;${height};border:0"></iframe>`);
}

/** @param {string} link */
function download(link) {
  const href = URL.createObjectURL(new Blob([link, '\n'], { type: 'text/plain' }));
  create('a', { href, download: 'coil-replay.txt' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {{ seed: string, replay?: string, result?: string, bySolver: boolean, overlay: boolean }} game */
export function openShare({ seed, replay, result, bySolver, overlay }) {
  const tooLong = !!replay && replay.length > LONGEST_LINK;
  const shortReplay = tooLong ? undefined : replay;
  const text = result && `${result} ${shortReplay ?? seed}`;
  offer('share-result', text, { text });
  offer('share-replay', shortReplay, { url: shortReplay });
  offer('share-seed', seed, { url: seed });
  find('too-long', HTMLElement).hidden = !tooLong;
  Object.assign(findButton('download'), { hidden: !replay, onclick: () => download(replay ?? '') });

  Object.assign(embedReplay, { checked: !!shortReplay && !bySolver, disabled: !shortReplay });
  const showSnippets = () => {
    const watched = embedReplay.checked || bySolver;
    const options = [...(watched ? ['autoplay', 'controls'] : []), ...(watched && overlay ? ['overlay'] : [])];
    offerSnippets((embedReplay.checked && shortReplay) || seed, options);
  };
  embedReplay.onchange = showSnippets;
  showSnippets();
  status.textContent = '';
  dialog.showModal();
}

export const isSharing = () => dialog.open;
export const closeShare = () => dialog.close();

dialog.addEventListener('mousedown', ({ target, offsetX, offsetY }) => {
  const outside = offsetX < 0 || offsetY < 0 || offsetX > dialog.offsetWidth || offsetY > dialog.offsetHeight;
  if (target === dialog && outside) dialog.close();
});
