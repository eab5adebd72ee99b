// A challenge in words: its board, the number to beat, the verdict, and the line that goes with its link.

import words from '../../../target/web/words/challenge.json';
import { create } from '../../base/dom.js';
import { figure, speaker } from '../../base/language.js';
import { sayFoods, sayPace, sayTitle } from '../titles.js';
import { language, list } from '../words.js';

/** @import { ChallengeView, RunView } from '../../generated/profile.d.ts' */

export const say = speaker(words, language);

/** @param {RunView} run */
export function nameOf({ name, who }) {
  if (!name || who === 'you' || who === 'youBefore') return say(who);
  return name.toLowerCase() === say('you').toLowerCase() ? `“${name}”` : name;
}

/** @param {RunView} run The one to beat, while nothing is set against it. */
export const sayDare = (run) => (run.who === 'you' ? say('own') : say('dares', nameOf(run)));

/** @type {(text: string, run: RunView) => string} */
export const marked = (text, { helped }) => (helped ? say('helped', text) : text);

/** @param {ChallengeView} challenge */
export const boardOf = ({ title, foods, pace }) => list(sayTitle(title), foods > 1 && title.kind === 'board' && sayFoods(foods, title), sayPace(pace));

/** @param {RunView} run Once its goal is reached, only its moves can be beaten. */
export const targetOf = (run) => [
  create('p', { className: 'target' }, figure(run.won ? run.moves : run.score)),
  create('p', {}, marked(say(run.won ? 'movesToBeat' : 'scoreToBeat'), run)),
];

/** @param {ChallengeView} challenge It has both runs. */
export function sayVerdict({ run, other, gap }) {
  if (!other || !gap?.ahead) return say('tie');
  const [winner, margin] = [gap.ahead > 0 ? other : run, say(gap.unit, Math.abs(gap.ahead))];
  return marked(winner.who === 'you' ? say('youWin', margin) : say('wins', nameOf(winner), margin), winner);
}

/** @param {RunView} run */
export const sayRun = (run) => marked(say('run', nameOf(run), run.score, run.moves), run);

/** @param {ChallengeView} challenge It has both runs. */
export function verdictOf(challenge) {
  const runs = [challenge.other ?? challenge.run, challenge.run];
  const rowOf = (/** @type {RunView} */ run) => create(
    'li',
    {},
    ' ',
    create('bdi', {}, nameOf(run)),
    ' ',
    create('b', {}, figure(run.score)),
    ' ',
    create('small', {}, marked(say('moves', run.moves), run)),
  );
  return [create('h2', {}, sayVerdict(challenge)), create('ul', { className: 'runs' }, ...runs.map(rowOf))];
}

/**
 * What the person sends with their own run.
 * @param {ChallengeView} challenge
 * @param {string} [result] In place of the board and the score.
 */
export function lineOf({ title, run, other }, result) {
  /** @type {(who: string, run: RunView) => string} */
  const deed = (who, each) => marked(each.won ? say('finished', who, each.moves) : say('scored', who, each.score), each);
  const own = deed(run.name || say('me'), run);
  if (other) return say('answerLine', sayTitle(title), own, deed(say('you'), other));
  return say('beatIt', result ?? say('line', sayTitle(title), own));
}
