// The stored games, and the offer to back them up. The home screen has a button for each, and *More* the rest.

import { create, named, update } from '../base/dom.js';
import { saveBackup } from '../site/backup.js';
import { find, findButton } from '../site/find.js';
import { iconButton } from '../site/icons.js';
import { happen } from '../site/profile.js';
import { redraw } from '../site/redraw.js';
import { sayPlayer, sayTitle } from '../site/titles.js';
import { sayTwists } from '../site/twists.js';
import { list, say } from '../site/words.js';
import { choose, tell } from './game.js';

/** @import { MenuView, ShelfRow } from '../generated/profile.d.ts' */

const [inSight, fold, backup] = ['saved', 'older', 'backup'].map((id) => find(id, HTMLElement));
const [more, goOn, toBackup] = ['show-more', 'go-on', 'to-backup'].map(findButton);

/** @param {ShelfRow} row */
const describe = ({ title, player, score, wins, state }) => (
  say(state, player && title.kind === 'board' ? list(`${sayPlayer(player)} ${title.size}`, sayTwists(title.twists)) : sayTitle(title), wins?.join('–') ?? score)
);

/** @param {ShelfRow} row */
function rowOf(row) {
  const { id, state } = row;
  const open = create('button', { id: `saved-${id}`, className: state === 'resume' ? '' : 'past' }, describe(row));
  const bin = iconButton('close', { id: `discard-${id}`, disabled: state === 'undo', ...named(say('discard')) });
  open.onclick = ({ detail }) => detail > 1 || (state === 'undo' ? tell({ undiscarded: id }) : choose({ saved: id }));
  bin.onclick = () => {
    open.focus();
    tell({ discarded: id });
  };
  return create('li', {}, open, bin);
}

/** @param {MenuView} menu */
export function showShelf({ inSight: first, folded, foldedCount, offersBackup }) {
  redraw(inSight, first, () => first.map(rowOf));
  redraw(fold.children[1], folded, () => folded.map(rowOf));
  fold.children[0].textContent = say('moreGames', foldedCount);
  [fold.hidden, more.hidden, backup.hidden] = [folded.length === 0, folded.length >= foldedCount, !offersBackup];
  const newest = first.find(({ state }) => state === 'resume');
  update(goOn, { hidden: !newest, textContent: newest ? describe(newest) : '' });
  goOn.onclick = () => newest && choose({ saved: newest.id });
  // The home screen has room for one of the two.
  update(toBackup, { hidden: !offersBackup || !!newest });
  update(findButton('to-more'), { className: offersBackup ? 'due' : '', title: offersBackup ? say('backupDue') : '' });
}

more.onclick = () => tell('unfolded');
findButton('save-backup').onclick = saveBackup;
findButton('no-backup').onclick = () => happen('backupDeclined');
