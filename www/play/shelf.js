// The stored games on the menu, and the offer to back them up.

import { create, named } from '../base/dom.js';
import { saveBackup } from '../site/backup.js';
import { find } from '../site/find.js';
import { happen } from '../site/profile.js';
import { redraw } from '../site/redraw.js';
import { sayPlayer, sayTitle } from '../site/titles.js';
import { say, saying } from '../site/words.js';
import { choose, tell } from './game.js';

const [inSight, fold] = ['saved', 'older'].map((id) => find(id, HTMLElement));
const more = saying('showMore', create('button', { type: 'button', onclick: () => tell('unfolded') }));
const backup = create(
  'div',
  { id: 'backup', hidden: true },
  saying('backupOffer', create('small')),
  saying('saveBackup', create('button', { type: 'button', onclick: saveBackup })),
  saying('notNow', create('button', { type: 'button', onclick: () => happen('backupDeclined') })),
);
fold.append(more);
find('more', HTMLElement).before(backup);

/** @param {import('../generated/profile.d.ts').ShelfRow} row */
function rowOf({ id, title, player, score, state }) {
  const name = player && title.kind === 'board' ? `${sayPlayer(player)} ${title.size}` : sayTitle(title);
  const open = create('button', { id: `saved-${id}`, type: 'button', className: state === 'resume' ? '' : 'past' }, say(state, name, score));
  const bin = create('button', { id: `discard-${id}`, type: 'button', className: 'icon', disabled: state === 'undo', ...named(say('discard')) }, '✕');
  open.onclick = ({ detail }) => detail > 1 || (state === 'undo' ? tell({ undiscarded: id }) : choose({ saved: id }));
  bin.onclick = () => {
    open.focus();
    tell({ discarded: id });
  };
  return create('li', {}, open, bin);
}

/** @param {import('../generated/profile.d.ts').MenuView} menu */
export function showShelf({ inSight: first, folded, foldedCount, offersBackup }) {
  redraw(inSight, first, () => first.map(rowOf));
  redraw(fold.children[1], folded, () => folded.map(rowOf));
  fold.children[0].textContent = say('moreGames', foldedCount);
  [fold.hidden, more.hidden, backup.hidden] = [folded.length === 0, folded.length >= foldedCount, !offersBackup];
}
