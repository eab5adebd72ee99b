// The stored games on the menu: the newest unfinished ones in sight, and all others folded away.

import { create, named } from '../base/dom.js';
import { titleOfDay } from '../site/dates.js';
import { find } from '../site/find.js';
import { LEVELS, titleOf } from '../site/levels.js';
import { discard, discarded, saves, undoDiscard } from '../site/saves.js';
import { say, sayName } from '../site/words.js';
import { resume } from './screens.js';

/** @import { Save } from '../site/saves.js' */

const IN_SIGHT = 2;

const fold = find('older', HTMLDetailsElement);

/**
 * A discarded game keeps its row, so that a second click cannot land on the next game.
 * @param {string} id
 * @param {Save} save
 */
function rowOf(id, { about: { mode, width, height, score, ended, player, level, day } }) {
  const known = LEVELS.find(({ name }) => name === level);
  const title = known ? titleOf(known) : day ? titleOfDay(day) : `${player === 'human' ? say('replay') : player ?? sayName(mode)} ${width}×${height}`;
  const [open, bin] = [create('button', { type: 'button' }), create('button', { type: 'button', className: 'icon', ...named(say('discard')) }, '✕')];
  const show = (/** @type {boolean} */ gone) => {
    open.textContent = say(gone ? 'undo' : ended ? 'finished' : 'resume', title, score);
    open.className = gone || ended ? 'past' : '';
    bin.disabled = gone;
  };
  open.onclick = ({ detail }) => {
    if (detail > 1) return;
    if (!bin.disabled) return resume(id);
    id = undoDiscard(id);
    show(false);
  };
  bin.onclick = () => {
    discard(id);
    show(true);
    open.focus();
  };
  show(!saves.get(id));
  return create('li', {}, open, bin);
}

export function showShelf() {
  const newestFirst = (/** @type {[string, Save][]} */ games) => games.sort(([, a], [, b]) => b.time - a.time);
  const kept = newestFirst(saves.all());
  const [going, ended] = [false, true].map((wanted) => kept.filter(([, { about }]) => about.ended === wanted));
  const rest = [...going.slice(IN_SIGHT), ...newestFirst(discarded.all().filter(([id]) => !saves.get(id))), ...ended];
  find('saved', HTMLElement).replaceChildren(...going.slice(0, IN_SIGHT).map((game) => rowOf(...game)));
  fold.hidden = rest.length === 0;
  fold.children[0].textContent = say('moreGames', rest.length);
  fold.children[1].replaceChildren(...rest.map((game) => rowOf(...game)));
}
