// What the page adds around a game: the bar above it, the best, the pad, and the end card's extras.

import { writeLink } from '../base/core.js';
import { named, update } from '../base/dom.js';
import { pageLink } from '../base/download.js';
import { figure } from '../base/language.js';
import { find, findButton } from '../site/find.js';
import { positionLink } from '../site/position.js';
import { setting } from '../site/settings.js';
import { say } from '../site/words.js';
import { choose, element, lookAway, status } from './game.js';
import { openShare } from './share.js';

/** @import { GameView } from '../generated/profile.d.ts' */

/** The solvers from here on never crash. */
const FIRST_SAFE = 'lookahead';

const solver = find('solver', HTMLSelectElement);
const [racing, safer, playOn] = ['race', 'safer', 'play-on'].map(findButton);
const [pad, cheer, forfeit, offer] = ['pad', 'cheer', 'forfeit', 'earlier'].map((id) => find(id, HTMLElement));

/** @param {string} player */
const switchSolver = (player) => choose({ link: writeLink(element.seedLink(), { player, speed: status?.speed, overlay: status?.explaining }) });

/** @param {NonNullable<GameView['best']>} best */
const describeBest = ({ kind, count }) => (count === null ? '–' : kind === 'moves' ? say('bestMoves', count) : figure(count));

/** @param {GameView} [game] */
export function showToolbar(game) {
  const { inHand, best, holdsBest, forfeitsBest, race, earlier, level, daily } = game ?? {};
  const { role, player, outcome, explaining } = status ?? {};
  update(pad, { hidden: !inHand || !setting('pad') });
  update(cheer, { hidden: !holdsBest || !!level?.isWon });
  // A level's and a puzzle's own lines tell of help.
  update(forfeit, { hidden: !forfeitsBest || !!level?.isWon || !!daily?.isWon });
  update(solver, { hidden: role !== 'watching' || inHand || ![...solver.options].some(({ value }) => value === player) });
  if (!solver.hidden) update(solver, { value: player });
  const next = solver.options[Math.max(solver.selectedIndex + 1, [...solver.options].findIndex(({ value }) => value === FIRST_SAFE))]?.value;
  update(safer, { hidden: solver.hidden || outcome === 'won' || !next, textContent: say('saferShort', next ?? ''), ...named(say('safer', next ?? '')) });
  safer.onclick = () => switchSolver(next);
  update(offer, { hidden: !earlier });
  update(offer.children[0], { textContent: earlier ? say('earlierGame', earlier.score) : '' });
  playOn.onclick = () => earlier && choose({ saved: earlier.id });
  if (!game) return;
  element.classList.toggle('explaining', explaining);
  element.classList.toggle('record', holdsBest);
  if (best) update(element, { best: forfeitsBest ? say('unaided', describeBest(best)) : describeBest(best) });
  else element.removeAttribute('best');
  update(racing, { hidden: !race, textContent: say(race ?? 'race') });
  racing.onclick = () => choose({ race: race ?? 'race' });
}

// After a pointer's choice of solver the keys go back to the game. A keyboard may not be done with the list.
for (const type of ['keydown', 'pointerdown']) solver.addEventListener(type, () => solver.classList.toggle('keeps-focus', type === 'keydown'));
solver.onchange = () => switchSolver(solver.value);
findButton('edit').onclick = () => {
  lookAway();
  location.assign(pageLink(positionLink(element), 'editor.html'));
};
findButton('leave').onclick = () => choose('menu');
for (const id of ['share', 'share-end']) findButton(id).onclick = openShare;
for (const button of pad.querySelectorAll('button')) {
  const steer = () => element.steer(/** @type {'U'} */ (button.value));
  button.onpointerdown = (event) => event.button === 0 && steer();
  // A screen reader clicks without a pointer.
  button.onclick = ({ detail }) => (detail === 0 ? steer() : element.focus({ preventScroll: true }));
}
// After a click, Space must mean pause and not that button again.
document.querySelector('header')?.addEventListener('click', ({ detail, target }) => {
  if (detail > 0 && target !== solver) element.focus({ preventScroll: true });
}, true);
