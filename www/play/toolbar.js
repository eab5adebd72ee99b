// What the page adds around a game: the bar above it, the best, the pad, and the end card's extras.

import { named, update } from '../base/dom.js';
import { figure } from '../base/language.js';
import { bestOf } from '../site/bests.js';
import { find, findButton } from '../site/find.js';
import { starsOf } from '../site/levels.js';
import { positionLink } from '../site/position.js';
import { setting } from '../site/settings.js';
import { say } from '../site/words.js';
import { current, element, holdsBest, lookAway, paramsOf } from './game.js';
import { racePar } from './ladder.js';
import { leaveGame, openGame, personalPace, raceBest } from './screens.js';
import { openShare } from './share.js';

/** @import { Status } from '../coil.d.ts' */

/** The solvers from here on never crash. */
const FIRST_SAFE = 'lookahead';

const solver = find('solver', HTMLSelectElement);
const [racing, safer] = ['race', 'safer'].map(findButton);
const [pad, cheer] = ['pad', 'cheer'].map((id) => find(id, HTMLElement));
/** After a pointer's choice of solver the keys go back to the game. A keyboard may not be done with the list. */
let byKey = false;

/** @type {(name: string, focus: boolean) => void} */
function switchSolver(name, focus) {
  const [params, { speed, explaining }] = [paramsOf(element.seedLink()), element.status()];
  for (const [key, value] of Object.entries({ player: name, speed, overlay: explaining })) params.set(key, `${value}`);
  openGame(`#${params}`, { focus });
}

/** @param {Status} status */
function describeBest({ category, claim, mode }) {
  const best = bestOf(category);
  if (!category) return null;
  if (mode === 'invincible' || best?.won) return best ? say('bestMoves', best.moves) : '–';
  return figure(Math.max(best?.score ?? 0, claim?.score ?? 0));
}

export function showToolbar() {
  const { status, level } = current() ?? {};
  const { role, personal, player, phase, total, outcome, category, pace } = status ?? {};
  const inHand = !!personal && role !== 'replay';
  update(pad, { hidden: !inHand || !setting('pad') });
  update(cheer, { hidden: !holdsBest() || (!!level && outcome === 'won') });
  update(solver, { hidden: role !== 'watching' || inHand || ![...solver.options].some(({ value }) => value === player) });
  if (!solver.hidden) update(solver, { value: player });
  const next = solver.options[Math.max(solver.selectedIndex + 1, [...solver.options].findIndex(({ value }) => value === FIRST_SAFE))]?.value;
  update(safer, { hidden: solver.hidden || outcome === 'won' || !next, textContent: say('saferShort', next ?? ''), ...named(say('safer', next ?? '')) });
  safer.onclick = () => switchSolver(next, true);
  if (!status) return;
  element.classList.toggle('explaining', status.explaining);
  element.classList.toggle('record', holdsBest());

  const best = describeBest(status);
  if (best === null) element.removeAttribute('best');
  else if (best !== element.getAttribute('best')) element.setAttribute('best', best);
  const idle = phase === 'over' || total === 0;
  const forPar = inHand && level && starsOf(level, bestOf(category) ?? null) < 3;
  update(racing, { hidden: inHand && !(idle && (forPar || bestOf(category))), textContent: say(forPar ? 'racePar' : inHand ? 'raceBest' : 'race') });
  racing.onclick = () => {
    if (forPar) racePar();
    else if (inHand) raceBest(category, `${pace}`);
    else openGame(`${role === 'replay' ? element.replayLink() : element.seedLink()}&race&speed=${personalPace()}`);
  };
}

for (const type of ['keydown', 'pointerdown']) solver.addEventListener(type, () => (byKey = type === 'keydown'));
solver.onchange = () => switchSolver(solver.value, !byKey);
findButton('edit').onclick = () => {
  lookAway();
  location.assign(`editor.html#${positionLink(element)}`);
};
findButton('leave').onclick = leaveGame;
for (const id of ['share', 'share-end']) findButton(id).onclick = openShare;
for (const button of pad.querySelectorAll('button')) {
  const steer = () => element.steer(/** @type {'U'} */ (button.value));
  button.onpointerdown = steer;
  // A screen reader clicks without a pointer.
  button.onclick = ({ detail }) => (detail === 0 ? steer() : element.focus({ preventScroll: true }));
}
// After a click, Space must mean pause and not that button again.
document.querySelector('header')?.addEventListener('click', ({ detail, target }) => {
  if (detail > 0 && target !== solver) element.focus({ preventScroll: true });
}, true);
