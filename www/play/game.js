// The board and the tab's history, as the profile sees and steers them.

import { CoilSnake } from 'coil-snake';
import { prefersCalm } from '../base/dom.js';
import { hereWith } from '../site/address.js';
import { find } from '../site/find.js';
import { complain, notify } from '../site/notice.js';
import { happen, on, openProfile } from '../site/profile.js';
import { personalPace } from '../site/settings.js';
import { say } from '../site/words.js';

/** @import { Choice, TabHappening } from '../generated/profile.d.ts' */

const DEMONSTRATION = 'size=12&player=planner&speed=9&t=160&loop';

export const element = find('game', CoilSnake);
/** Hears `ready` once the wasm has come, and `change` as the menu or a game takes the screen. */
export const screens = new EventTarget();

/**
 * That of the game on screen. There is none while the menu's demonstration has the board.
 * @type {import('coil-snake').Status | undefined}
 */
export let status;
let hasArrived = false;

/** @param {TabHappening} tab */
export const tell = (tab) => happen({ tab });

const look = () => ({ status: element.status(), snapshot: element.snapshot(), seedLink: element.seedLink(), gameLink: element.gameLink(), entry: history.state?.key });
export const keep = (leaving = false) => status && tell({ looked: { look: look(), leaving } });
const arrive = () => tell({ arrived: { address: location.search + location.hash, state: history.state, pace: personalPace() } });

/** Follows the address, once the wasm has come. Until then a link stays in it, so that a reload tries again. */
export async function begin() {
  await openProfile();
  if (hasArrived) return;
  hasArrived = true;
  screens.dispatchEvent(new Event('ready'));
  arrive();
}

/** @param {Choice | (() => Choice | Promise<Choice>)} choice A function may call the wasm. */
export const choose = (choice) => begin().then(async () => {
  const chosen = choice instanceof Function ? await choice() : choice;
  keep();
  tell({ chose: { choice: chosen, pace: personalPace() } });
}).catch(complain);

/** A person's snake must not move while something else has their attention. */
export function lookAway() {
  const { role, phase, pace } = status ? element.status() : {};
  if (role === 'steering' && pace !== 'turn' && (phase === 'running' || phase === 'countdown')) element.pause();
}

/** @param {typeof status} shown */
function showScreen(shown) {
  status = shown;
  document.body.dataset.screen = shown ? 'game' : 'menu';
  element.inert = !shown;
  element.toggleAttribute('controls', !!shown);
  if (shown) element.setAttribute('keys', 'page');
  else for (const name of ['keys', 'overlay', 'best', 'turnable']) element.removeAttribute(name);
  screens.dispatchEvent(new Event('change'));
}

export function showMenu() {
  if (document.body.dataset.screen === 'menu') return;
  showScreen(undefined);
  find('start', HTMLElement).focus({ preventScroll: true });
  // The element reports a failure.
  element.load(DEMONSTRATION).then(() => status || prefersCalm() || element.play(), () => {});
}

on('showMenu', showMenu);
on('showGame', async ({ overlay, start }) => {
  if (overlay === null) element.removeAttribute('overlay');
  else element.setAttribute('overlay', `${overlay}`);
  showScreen(element.status());
  await element.ready;
  if (start === 'play' || (start === 'playUnlessCalm' && !prefersCalm())) element.play();
  if (!document.activeElement?.matches('.keeps-focus, #accept')) element.focus({ preventScroll: true });
});
on('open', ({ game, pace }) => {
  lookAway();
  element.setAttribute('pace', pace);
  element.load(game).catch(() => tell('notOpened'));
});
on('look', () => keep());
on('place', ({ step }) => {
  try {
    history[step.how ?? 'replaceState'](step.entry, '', hereWith(step.address));
  } catch {
    tell({ unplaced: step });
  }
});
on('notify', ({ notice }) => notify(notice ? say(notice) : undefined));

element.addEventListener('coil-start', ({ detail: { cause, previous } }) => {
  tell({ started: { cause: cause === 'open' ? null : cause, previous, look: look(), byGesture: navigator.userActivation.isActive } });
});
element.addEventListener('coil-change', () => status && tell({ changed: (status = element.status()) }));
addEventListener('popstate', () => {
  keep(true);
  arrive();
});
addEventListener('pagehide', () => keep(true));
addEventListener('blur', () => keep());
document.addEventListener('visibilitychange', () => keep());
