// The Share dialog: links, a file, and the snippets that embed the game.

import { solvers } from '../shared/core.js';
import { create } from '../shared/dom.js';
import { find, findButton } from '../shared/find.js';
import { LONGEST_LINK, element, lookAway, paramsOf } from './game.js';
import { language, say } from './words.js';

/** Discord's limit for a message. */
const LONGEST_IN_A_CHAT = 2000;
const EMBED_HEIGHT = 520;

const dialog = find('sharing', HTMLDialogElement);
const status = find('share-status', HTMLElement);
const embedReplay = find('embed-replay', HTMLInputElement);

/**
 * Shows `text` in a selectable field, with buttons that copy and send it.
 * @param {string} id
 * @param {string} text An empty one hides the offer.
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
 * @param {string[]} switches
 */
function offerSnippets(link, switches) {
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

/** @type {(link: string, more: Record<string, string | false | null>) => string} */
function amend(link, more) {
  const params = paramsOf(link);
  for (const [name, value] of Object.entries(more)) if (value) params.set(name, value);
  return `${link.split('#')[0]}#${params}`;
}

/** @param {string} link */
function download(link) {
  const href = URL.createObjectURL(new Blob([link, '\n'], { type: 'text/plain' }));
  create('a', { href, download: 'coil-replay.txt' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function openShare() {
  lookAway();
  const { role, total, moves, phase, speed, pace, daily, explaining } = element.status();
  const opener = paramsOf(element.seedLink()).get('player');
  const bySolver = solvers(language()).some(({ name }) => name === opener);
  const ownPace = pace !== 'rising' && pace;
  // Only a built-in solver can play afresh. A friend keeps the time that suits them, unless the game had a fixed one.
  const seed = amend(element.seedLink(), bySolver ? {} : { player: 'human', speed: role !== 'replay' && pace !== 'turn' && ownPace });
  const whole = total > 0 ? element.replayLink() : '';
  const replay = whole.length > LONGEST_LINK ? '' : whole;
  const text = daily ? `${daily} ${replay || seed}` : '';
  offer('share-result', text, { text });
  offer('share-replay', replay, { url: replay });
  offer('share-seed', seed, { url: seed });
  Object.assign(find('too-long', HTMLElement), {
    hidden: (text || whole).length <= LONGEST_IN_A_CHAT && replay === whole,
    textContent: replay ? say('longForChats', replay.length, LONGEST_IN_A_CHAT) : say('tooLong'),
  });
  Object.assign(findButton('download'), { hidden: !whole, onclick: () => download(whole) });

  const watching = role === 'watching' || role === 'replay';
  const moment = watching && phase === 'paused' && moves > 0 && `${moves}`;
  Object.assign(embedReplay, { checked: !!replay && role !== 'watching', disabled: !replay });
  embedReplay.onchange = () => {
    if (!embedReplay.checked && !bySolver) return offerSnippets(amend(seed, { speed: ownPace }), []);
    // The solver's own game reaches the same position. Another player's does not.
    const t = (embedReplay.checked || role === 'watching') && moment;
    const link = amend(embedReplay.checked ? replay : seed, { speed: role === 'steering' && Number(pace) ? pace : speed, pace: ownPace, t });
    return offerSnippets(link, [...(t ? [] : ['autoplay']), 'controls', ...(explaining ? ['overlay'] : [])]);
  };
  embedReplay.dispatchEvent(new Event('change'));
  status.textContent = '';
  dialog.showModal();
}

export const closeShare = () => dialog.close();

dialog.addEventListener('mousedown', ({ target, offsetX, offsetY }) => {
  const outside = offsetX < 0 || offsetY < 0 || offsetX > dialog.offsetWidth || offsetY > dialog.offsetHeight;
  if (target === dialog && outside) dialog.close();
});
