// The bar above the game: leave, switch solver, race, share, mute and language.

import { create, update } from '../shared/dom.js';
import { find, findButton } from '../shared/find.js';
import { backstage, currentBest, element, isPersonal, pace, share } from './game.js';
import { readForm } from './menu.js';
import { leaveGame, openGame, race } from './screens.js';
import { isMuted, toggleMute } from './sound.js';
import { say } from './words.js';

const { stage, view } = backstage;
const solver = find('solver', HTMLSelectElement);
const [racing, mute] = [findButton('race'), findButton('mute')];
/** The solvers from here on never crash. */
const FIRST_SAFE = 'lookahead';

/** @param {string} name */
function switchSolver(name) {
  const params = new URLSearchParams(new URL(element.seedLink()).hash.slice(1));
  params.set('player', name);
  const rate = stage.frame?.rate ?? 0;
  params.set('speed', rate > 1e6 ? 'max' : `${rate}`);
  openGame({ link: `${params}` });
}

/** @param {{ name: string, summary: string }[]} solvers */
export function offerSolvers(solvers) {
  solver.replaceChildren(...solvers.map(({ name, summary }) => create('option', { title: summary }, name)));
}

/** After a solver has lost, the action that gives its seed to a safer one. */
export function saferSolver() {
  const names = [...solver.options].map(({ value }) => value);
  const safer = names[Math.max(solver.selectedIndex + 1, names.indexOf(FIRST_SAFE))];
  const lost = !solver.hidden && stage.frame?.outcome !== 'won';
  return lost && !!safer && { label: say('safer', safer), run: () => switchSolver(safer) };
}

export function showToolbar() {
  const { frame, session, order } = stage;
  if (!frame || !session) return;
  const watching = frame.replay || (!!order.watched && !frame.steered && !frame.handedOver && !frame.lesson && session.player() !== 'human');
  update(solver, { hidden: !watching || frame.replay });
  if (!solver.hidden) update(solver, { value: session.player() });
  const idle = frame.over || frame.total === 0;
  update(racing, { hidden: !watching && !(idle && currentBest()), textContent: say(watching ? 'race' : 'raceBest') });
  racing.onclick = () => {
    const link = frame.replay ? element.replayLink() : element.seedLink();
    if (watching) race(link, readForm().pace);
    else race(currentBest()?.link ?? link, pace());
  };
}

const showMute = () => (mute.ariaPressed = `${isMuted()}`);

showMute();
mute.onclick = () => {
  toggleMute();
  showMute();
};
solver.onchange = () => switchSolver(solver.value);
findButton('leave').onclick = () => leaveGame(isPersonal());
findButton('share').onclick = share;
// After a click, Space must mean pause and not that button again.
document.querySelector('header')?.addEventListener('click', ({ detail, target }) => {
  if (detail > 0 && target !== solver) view.focus();
}, true);
