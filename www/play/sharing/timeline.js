// Chooses a clip: two handles on the game's timeline, and the same two counts as numbers.

import { create } from '../../base/dom.js';
import { say } from '../../site/words.js';

/** @import { Clip } from '../../generated/types.d.ts' */

/** The most that a replay holds. */
export const MOST_MOVES = 100_000_000;

/**
 * @param {Clip} clip It is changed in place. With no `to` it runs to the end of the game.
 * @param {{ total: number, playsOn: boolean }} game A solver that plays on can be clipped past its moves so far.
 * @param {(moves: number) => void} changed Is given the count that was set.
 */
export function timeline(clip, { total, playsOn }, changed) {
  const most = playsOn ? MOST_MOVES : total;
  const [fromHandle, toHandle] = [say('clipStart'), say('clipEnd')].map((ariaLabel) => create('input', { type: 'range', min: '0', ariaLabel }));
  const [fromField, toField] = ['0', say('theEnd')].map((placeholder) => create('input', { type: 'number', min: '0', max: `${most}`, placeholder }));
  const track = create('div', { className: 'track' }, fromHandle, toHandle);
  let span = 1;

  function show() {
    span = Math.max(span, total, clip.from + 1, clip.to ?? 0);
    Object.assign(fromHandle, { max: span, value: clip.from });
    Object.assign(toHandle, { max: span, value: clip.to ?? span });
    [fromField.value, toField.value] = [`${clip.from}`, `${clip.to ?? ''}`];
    track.style.setProperty('--from', `${clip.from / span}`);
    track.style.setProperty('--to', `${(clip.to ?? span) / span}`);
    // Where the handles meet, the one on top must have room to move.
    fromHandle.classList.toggle('on-top', clip.from > span / 2);
  }

  /** @param {number} moves */
  function startAt(moves) {
    clip.from = Math.max(0, Math.min(Math.trunc(moves) || 0, most - 1));
    if (clip.to !== null && clip.to <= clip.from) clip.to = null;
    show();
    changed(clip.from);
  }

  /** @param {number} moves None that is a number means the end. */
  function endAt(moves) {
    clip.to = moves < most ? Math.max(1, Math.trunc(moves)) : null;
    if (clip.to !== null && clip.to <= clip.from) clip.from = 0;
    show();
    changed(clip.to ?? total);
  }

  fromHandle.oninput = () => startAt(Math.min(fromHandle.valueAsNumber, (clip.to ?? span) - 1));
  toHandle.oninput = () => endAt(toHandle.valueAsNumber < span ? Math.max(toHandle.valueAsNumber, clip.from + 1) : NaN);
  fromField.onchange = () => startAt(fromField.valueAsNumber);
  toField.onchange = () => endAt(toField.valueAsNumber);
  show();
  const fields = [create('label', {}, say('fromMove'), fromField), create('label', {}, say('toMove'), toField)];
  return create('div', { className: 'clip' }, track, create('div', { className: 'choices' }, ...fields));
}
