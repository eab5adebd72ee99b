// A list of games, each with its ways to watch, race and share it.

import { create } from '../base/dom.js';
import { pageLink } from '../base/download.js';
import { find, findButton } from '../site/find.js';
import { download, offer } from '../site/offers.js';
import { say } from './words.js';

/**
 * @typedef {object} Row
 * @property {string} mark What leads the row: a score, or stars.
 * @property {string} [markLabel] The mark in words, where it is a picture.
 * @property {string} title
 * @property {string} note
 * @property {string} link Its replay.
 * @property {string} [pace] At which to race it.
 * @property {string} [unfinished] Its id among the saves, if it can be played on.
 */

const IN_SIGHT = 4;
/** Browsers take longer addresses, but little else does. */
const LONGEST_LINK = 32_000;

/**
 * Whatever was stored, the address is the game page's.
 * @param {Row} row
 */
const replayOf = ({ link }) => pageLink(link.replace(/^[^#]*#/, ''));
/** @type {(row: Row, pace?: string) => string} */
const raceOf = (row, pace) => `${replayOf(row)}&race${pace ? `&speed=${encodeURIComponent(pace)}` : ''}`;

/** @param {Row} row */
function share(row) {
  // A friend keeps the time that suits them, unless the game had a fixed one.
  const [replay, race] = [replayOf(row), raceOf(row, Number(row.pace) ? row.pace : undefined)];
  const fits = race.length <= LONGEST_LINK;
  find('shared', HTMLElement).textContent = `${row.title} · ${row.note}`;
  offer('share-replay', fits ? replay : '', { url: replay });
  offer('share-race', fits ? race : '', { url: race }, say('raceLink'));
  find('too-long', HTMLElement).hidden = fits;
  findButton('download').onclick = () => download(`${replay}\n`, 'coil-replay.txt');
  find('share-status', HTMLElement).textContent = '';
  find('sharing', HTMLDialogElement).showModal();
}

/** @param {Row} row */
function nodeOf(row) {
  const { mark, markLabel, title, note, pace, unfinished } = row;
  const linkTo = (/** @type {string} */ href, /** @type {string} */ text) => create('a', { className: 'button', href }, text);
  const playOn = unfinished ? [' · ', create('a', { href: pageLink(`saved=${unfinished}`) }, say('playOn'))] : [];
  return create(
    'li',
    {},
    create('b', markLabel ? { role: 'img', ariaLabel: markLabel } : {}, mark),
    create('p', {}, title, create('small', {}, note, ...playOn)),
    create(
      'div',
      { role: 'group', ariaLabel: title },
      linkTo(replayOf(row), say('watch')),
      linkTo(raceOf(row, pace), say('raceIt')),
      create('button', { onclick: () => share(row) }, say('share')),
    ),
  );
}

/** What each section shows. Another tab stores its game every few seconds, which must not take the focus from here. */
const shown = new Map();

/**
 * Shows the first few rows in a section, and folds the others away.
 * @param {string} id
 * @param {Row[]} rows
 */
export function showRows(id, rows) {
  const text = JSON.stringify([rows, say('watch')]);
  if (shown.get(id) === text) return;
  shown.set(id, text);
  const section = find(id, HTMLElement);
  const [, list, fold] = section.children;
  const nodes = rows.map(nodeOf);
  section.hidden = rows.length === 0;
  list.replaceChildren(...nodes.slice(0, IN_SIGHT));
  fold.toggleAttribute('hidden', rows.length <= IN_SIGHT);
  fold.children[0].textContent = say('more', rows.length - IN_SIGHT);
  fold.children[1].replaceChildren(...nodes.slice(IN_SIGHT));
}
