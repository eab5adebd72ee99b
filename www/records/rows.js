// A list of games, each with its ways to watch, race and share it.

import { create } from '../base/dom.js';
import { pageLink } from '../base/pages.js';
import { LONGEST_LINK } from '../generated/limits.js';
import { offerChallenge } from '../site/challenge/dialog.js';
import { say as sayOfChallenge } from '../site/challenge/words.js';
import { find, findButton } from '../site/find.js';
import { offer } from '../site/offers.js';
import { redraw } from '../site/redraw.js';
import { download } from '../site/save.js';
import { say } from './words.js';

/** @import { Links } from '../generated/profile.d.ts' */

/**
 * @typedef {object} Row
 * @property {string | Node} mark What leads the row: a score, a time, or stars.
 * @property {string} title
 * @property {string} note
 * @property {Links} [links] None for a row that is no game.
 * @property {string | null} [resume] The link that plays on.
 * @property {string} [line] Its result, in its own words for a challenge.
 * @property {boolean} [answers] Whether its challenge is an answer to a friend's.
 */

const IN_SIGHT = 4;

/** @type {(row: Row, links: Links) => void} */
function share(row, { watch, challenge }) {
  const replay = pageLink(watch);
  const fits = replay.length <= LONGEST_LINK;
  find('shared', HTMLElement).textContent = `${row.title} · ${row.note}`;
  offer('share-replay', fits ? replay : '', { url: replay });
  find('too-long', HTMLElement).hidden = fits;
  findButton('download').onclick = () => download(`${replay}\n`, 'coil-replay.txt');
  const dialog = find('sharing', HTMLDialogElement);
  const onclick = () => {
    dialog.close();
    offerChallenge(challenge ?? '', { line: row.line });
  };
  Object.assign(findButton('share-dare'), { hidden: !challenge, textContent: sayOfChallenge(row.answers ? 'sendBack' : 'dare'), onclick });
  dialog.showModal();
}

/** @type {(row: Row, id: string) => HTMLElement} */
function nodeOf(row, id) {
  const { mark, title, note, links, resume } = row;
  /** @type {(key: 'watch' | 'raceIt' | 'playOn', link: string, className?: string) => HTMLElement} */
  const linkTo = (key, link, className = 'button') => create('a', { id: `${id}-${key}`, className, href: pageLink(link) }, say(key));
  return create(
    'li',
    {},
    create('b', {}, mark),
    create('p', {}, title, create('small', {}, note, ...(resume ? [' · ', linkTo('playOn', resume, '')] : []))),
    !links ? '' : create(
      'div',
      { role: 'group', ariaLabel: title },
      linkTo('watch', links.watch),
      links.race ? linkTo('raceIt', links.race) : '',
      create('button', { id: `${id}-share`, onclick: () => share(row, links) }, say('share')),
    ),
  );
}

/**
 * Shows the first few rows in a section, and folds the others away.
 * @param {string} id
 * @param {Row[]} rows
 */
export function showRows(id, rows) {
  const section = find(id, HTMLElement);
  const [, list, fold] = section.children;
  /** @type {(parent: Element, part: Row[], first: number) => void} */
  const fill = (parent, part, first) => redraw(parent, part, () => part.map((row, place) => nodeOf(row, `${id}-${first + place}`)));
  section.hidden = rows.length === 0;
  fill(list, rows.slice(0, IN_SIGHT), 0);
  fill(fold.children[1], rows.slice(IN_SIGHT), IN_SIGHT);
  fold.toggleAttribute('hidden', rows.length <= IN_SIGHT);
  fold.children[0].textContent = say('more', rows.length - IN_SIGHT);
}
