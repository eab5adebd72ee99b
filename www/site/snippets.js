// The snippets that embed a game or a race in a page.

import { writeLink } from '../base/core.js';
import { create } from '../base/dom.js';
import { pageLink } from '../base/pages.js';
import { find } from './find.js';
import { offer } from './offers.js';
import { say } from './words.js';

const EMBED_HEIGHT = 520;
/** The attributes that a link to the game's own page keeps. */
const ON_THE_PAGE = ['t', 'from', 'to', 'overlay', 'marks', 'look'];

const warning = create('p', { className: 'warning' });
/** @type {Promise<boolean> | undefined} */
let asking;

/** @param {string} text */
const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

/** @param {string} file Gives whether another site may load it. A host that cannot be asked is given the benefit of the doubt. */
const isShared = (file) => fetch(pageLink('', file), { method: 'HEAD' }).then(({ headers }) => (
  // A host that answers by the asker's origin says nothing to its own pages, but that it does so.
  headers.has('Access-Control-Allow-Origin') || /\borigin\b/i.test(headers.get('Vary') ?? '')
), () => true);

/** Where the tag would fail on another site, the frame comes first and the tag says why. */
async function checkHost() {
  if (await (asking ??= Promise.all(['coil.js', import.meta.coil.embedWasm].map(isShared)).then((all) => all.every(Boolean)))) return;
  const tag = find('share-tag', HTMLElement);
  warning.textContent = say('noCors');
  tag.append(warning);
  if (tag.nextElementSibling) tag.before(find('share-frame', HTMLElement));
}

/**
 * A link that also says what the attributes do. A race's `players` are its `arena`.
 * @type {(link: string, attributes: Record<string, string>) => string}
 */
export const linkWith = (link, { players, ...attributes }) => (
  writeLink(link, { arena: players, ...Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, value || true])) })
);

/**
 * @param {string} link
 * @param {Record<string, string>} attributes An empty value is a switch. With `players` it is a race.
 * @param {{ width: number, height: number, hasParts: boolean, poster?: string }} [figure] Its size is in pixels.
 */
export function offerSnippets(link, attributes, figure) {
  const [entries, isRace] = [Object.entries(attributes), 'players' in attributes];
  const tag = isRace ? 'coil-race' : 'coil-snake';
  const kept = Object.fromEntries(entries.filter(([name]) => name === 'players' || ON_THE_PAGE.includes(name)));
  const fallback = `<a href="${escape(pageLink(linkWith(link, kept), isRace ? 'article.html' : './'))}">${say('fallback')}</a>`;
  const height = `height:${figure?.height ?? EMBED_HEIGHT + ('overlay' in attributes ? 120 : 0)}px`;
  // A height holds the room for the parts before the script has come.
  const style = ['display:block', figure && `max-width:${figure.width}px`, figure?.hasParts !== false && height, figure?.poster && 'color-scheme:light dark'];
  const written = [['link', writeLink(link, {})], ...entries].map(([name, value]) => (value ? `${name}="${escape(value)}"` : name));
  offer('share-tag', [
    `<script type="module" src="${pageLink('', 'coil.js')}"></script>`,
    `<${tag} ${written.join(' ')} style="${style.filter(Boolean).join(';')}">`,
    `  ${figure?.poster ?? fallback}`,
    `</${tag}>`,
  ].join('\n'));
  const source = escape(pageLink(linkWith(link, attributes), 'embed.html'));
  const width = figure ? `width:${figure.width}px;max-width:100%` : 'width:100%';
  // A board alone leaves no strip under it in a narrow column.
  const shape = figure?.hasParts === false ? `aspect-ratio:${figure.width}/${figure.height}` : height;
  offer('share-frame', `<iframe src="${source}" title="Coil" loading="lazy" style="${width};${shape};border:0"></iframe>`);
  checkHost();
}

export const withholdSnippets = () => ['share-tag', 'share-frame'].forEach((id) => offer(id, ''));
