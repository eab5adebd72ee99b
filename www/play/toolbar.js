// What the page adds around a game: the bar above it with its caption, the authors' tools, and the best.

import { solvers, writeLink } from '../base/core.js';
import { create, named, update } from '../base/dom.js';
import { pageLink } from '../base/pages.js';
import { figure } from '../base/language.js';
import { nameOf, say as sayOfChallenge } from '../site/challenge/words.js';
import { say as sayOfDays, titleOfDay } from '../site/dates.js';
import { find, findButton } from '../site/find.js';
import { ideaOf, titleOf } from '../site/levels.js';
import { positionLink } from '../site/position.js';
import { redraw } from '../site/redraw.js';
import { sayTwists } from '../site/twists.js';
import { language, list, say } from '../site/words.js';
import { choose, element, lookAway, status } from './game.js';
import { openShare } from './share.js';

/** @import { GameView } from '../generated/profile.d.ts' */

/** The solvers from here on never crash. */
const FIRST_SAFE = 'lookahead';

const solver = find('solver', HTMLSelectElement);
const [racing, safer, playOn, mute, edit, share] = ['race', 'safer', 'play-on', 'mute', 'edit', 'share'].map(findButton);
const [bar, caption, tools, offer] = ['bar', 'caption', 'tools', 'earlier'].map((id) => find(id, HTMLElement));

/** @param {string} player */
const switchSolver = (player) => choose({ link: writeLink(element.seedLink(), { player, speed: status?.speed, overlay: status?.explaining }) });

/** @param {NonNullable<GameView['best']>} best */
const describeBest = ({ kind, count }) => (count === null ? '–' : kind === 'moves' ? say('bestMoves', count) : figure(count));

/** @param {GameView} game What it is played to beat: a friend's run, or else the best. */
function markOf({ best, forfeitsBest, challenge }) {
  if (!best) return undefined;
  if (!challenge) return forfeitsBest ? say('unaided', describeBest(best)) : describeBest(best);
  const { won, moves, score } = challenge.run;
  return sayOfChallenge('toBeat', won ? say('bestMoves', moves) : figure(score));
}

/** @param {GameView} game Gives a title and a note, where the board does not speak for itself. */
function captionOf({ level, daily, challenge, inHand }) {
  if (challenge && !inHand) return [sayOfChallenge(challenge.run.who === 'you' ? 'ownRun' : 'runOf', nameOf(challenge.run)), ''];
  if (level) return [titleOf(level), ideaOf(level)];
  // A person's own game tells its twists on the card before it.
  if (status?.twists.length && ['watching', 'replay'].includes(status.role)) return [sayTwists(status.twists), ''];
  if (!daily) return undefined;
  const marks = [status?.mode === 'wrap' && sayOfDays('joined'), daily.report?.practice && sayOfDays('isPractice'), daily.isLate && sayOfDays('isLate')];
  return [titleOfDay(daily.puzzle.date), list(sayOfDays('par', daily.puzzle.par), ...marks)];
}

/** @param {GameView} game */
function showSolvers({ inHand }) {
  const { role, player, outcome, twists = [] } = status ?? {};
  redraw(solver, twists, () => solvers(twists.join(), language()).map(({ name, summary }) => create('option', { title: summary }, name)));
  update(solver, { hidden: role !== 'watching' || inHand || ![...solver.options].some(({ value }) => value === player) });
  if (!solver.hidden) update(solver, { value: player });
  const next = solver.options[Math.max(solver.selectedIndex + 1, [...solver.options].findIndex(({ value }) => value === FIRST_SAFE))]?.value;
  update(safer, { hidden: solver.hidden || outcome === 'won' || !next, textContent: say('saferShort', next ?? ''), ...named(say('safer', next ?? '')) });
  safer.onclick = () => switchSolver(next);
}

/** A person's game has them among its controls, and only while it stands. @param {GameView} game */
function showTools({ race }) {
  const isOwn = status?.role === 'steering' || status?.role === 'lesson';
  if (isOwn && tools.parentNode !== element) element.append(tools);
  if (!isOwn && tools.parentNode !== bar) mute.before(tools);
  const isUnderWay = status?.role === 'steering' && ['waiting', 'countdown', 'running'].includes(status.phase);
  update(share, { hidden: isUnderWay });
  update(edit, { hidden: isUnderWay || !!status?.versus });
  update(racing, { hidden: !race, textContent: say(race ?? 'race') });
  racing.onclick = () => choose({ race: race ?? 'race' });
  element.classList.toggle('own', isOwn);
  element.classList.toggle('under-way', isUnderWay && !status?.explaining);
  bar.classList.toggle('floating', isOwn && caption.hidden === true);
}

/** @param {GameView} [game] */
export function showToolbar(game) {
  const earlier = game?.earlier;
  update(offer, { hidden: !earlier });
  update(offer.children[0], { textContent: earlier?.wins ? say('earlierMatch', earlier.wins.join('–')) : earlier ? say('earlierGame', earlier.score) : '' });
  playOn.onclick = () => earlier && choose({ saved: earlier.id });
  if (!game) return;
  const [{ holdsBest }, words] = [game, captionOf(game)];
  update(caption, { hidden: !words });
  words?.forEach((textContent, index) => update(caption.children[index], { textContent }));
  showSolvers(game);
  showTools(game);
  element.classList.toggle('versus', !!status?.versus);
  element.classList.toggle('explaining', status?.explaining);
  element.classList.toggle('record', holdsBest && !game.challenge);
  update(element, { turnable: status?.opener === 'human' });
  const mark = markOf(game);
  if (mark) update(element, { best: mark });
  else element.removeAttribute('best');
}

// After a pointer's choice of solver the keys go back to the game. A keyboard may not be done with the list.
for (const type of ['keydown', 'pointerdown']) solver.addEventListener(type, () => solver.classList.toggle('keeps-focus', type === 'keydown'));
solver.onchange = () => switchSolver(solver.value);
edit.onclick = () => {
  lookAway();
  location.assign(pageLink(positionLink(element), 'editor.html'));
};
share.onclick = openShare;
findButton('leave').onclick = () => choose('menu');
// After a click, Space must mean pause and not that button again.
bar.addEventListener('click', ({ detail, target }) => {
  if (detail > 0 && target !== solver) element.focus({ preventScroll: true });
}, true);
