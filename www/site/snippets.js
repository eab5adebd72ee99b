// The snippets that embed a game in a page.

import { writeLink } from '../base/core.js';
import { pageLink } from '../base/pages.js';
import { offer } from './offers.js';
import { say } from './words.js';

const EMBED_HEIGHT = 520;
/** The attributes that a link to the game's own page keeps. */
const ON_THE_PAGE = ['t', 'from', 'to', 'overlay', 'marks', 'look'];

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

export const withholdSnippets = () => ['share-tag', 'share-frame'].forEach((id) => offer(id, ''));
