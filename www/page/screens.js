// Moves between the menu and a game, and keeps the address and the browser's history in step.

import { bestOf } from './bests.js';
import { find } from '../shared/find.js';
import { backstage, currentId, element, isInGame, leave, save, track } from './game.js';
import { orderFromForm, readForm, showSaves } from './menu.js';
import { notify } from './notice.js';
import { dropSave, findSave } from './saves.js';
import { closeShare } from './share.js';
import { say } from './words.js';

/** @import { Order } from '../element/loading.js' */

const DEMONSTRATION = 'size=12&player=planner&speed=9&t=160&autoplay&loop';
/** A longer link stays out of the address bar. */
const LONGEST_ADDRESS = 32_000;

const { stage, view } = backstage;
const calm = matchMedia('(prefers-reduced-motion: reduce)');
/** Tells the newest request to open from those that it has replaced. */
let requests = 0;

/**
 * The order of the game on screen as it was first given, which a reload opens again.
 * @type {Order | undefined}
 */
let given;

const newId = () => `${Date.now() + Math.random()}`;

/** @param {'menu' | 'game'} screen */
function showScreen(screen) {
  document.body.dataset.screen = screen;
  element.inert = screen === 'menu';
  element.toggleAttribute('controls', screen === 'game');
  stage.engaged = screen === 'game';
}

/**
 * Returns whether the game opened. If it did not, the current one stays as it was.
 * @param {Order} order
 * @param {import('./saves.js').Save} [saved]
 */
async function load(order, saved) {
  const request = ++requests;
  stage.lookAway();
  save();
  stage.open(order, saved?.snapshot);
  const opened = await element.ready.then(() => true, () => false);
  return opened && request === requests;
}

export async function showMenu() {
  save();
  track(undefined);
  showScreen('menu');
  showSaves(resume);
  element.removeAttribute('overlay');
  find('start', HTMLElement).focus({ preventScroll: true });
  stage.playing = false;
  stage.chooseSpeed('');
  await load({ link: DEMONSTRATION });
}

/**
 * @param {Order} order
 * @param {{ id?: string, visited?: boolean }} entry `visited` means that the history has it already.
 */
export async function openGame(order, { id = newId(), visited = false } = {}) {
  const saved = findSave(id);
  if (!(await load(saved?.snapshot.order ?? order, saved))) {
    if (!stage.session) showMenu();
    return;
  }
  notify();
  closeShare();
  stage.pace = saved?.pace ?? readForm().pace;
  stage.chooseSpeed(saved?.speed ?? '');
  showScreen('game');
  if (stage.order.params?.overlay !== undefined) element.removeAttribute('overlay');
  if (saved?.overlay) element.setAttribute('overlay', '');
  given = saved?.snapshot.order ?? order;
  // Another tab may still show a game that is continued here, and must not end it.
  track(saved && !visited ? newId() : id);
  save();
  if (currentId() !== id) dropSave(id);
  if (visited) history.replaceState(entryOf(), '');
  else history.pushState(entryOf(), '', addressOf());

  const { steered, moves } = stage.frame ?? {};
  if (!saved && moves === 0 && (steered || !visited || !calm.matches)) element.play();
  else element.pause();
  view.focus();
}

const entryOf = () => ({ id: currentId(), order: given && given.link.length <= LONGEST_ADDRESS ? given : undefined });

/** Again may have drawn a new seed. */
export const renewAddress = () => history.replaceState(entryOf(), '', addressOf());

/** The address that opens the game on screen. */
function addressOf() {
  const link = stage.frame?.replay ? element.replayLink() : element.seedLink();
  const { speed } = stage.order.params ?? {};
  const { hash } = new URL(link);
  return location.pathname + (hash.length > LONGEST_ADDRESS ? '' : hash + (speed ? `&speed=${speed}` : ''));
}

/** @param {string} id */
export const resume = (id) => openGame({ link: '' }, { id });

/** Starts the game that the menu describes. */
export async function startChosen() {
  const order = orderFromForm();
  const { choice, ghost, pace } = readForm();
  if (choice === 'auto' || ghost !== 'best') return openGame(order);
  // Only Rust can say which board the fields mean.
  if (!(await load(order))) return undefined;
  const best = bestOf(element.record(), pace);
  if (best) return race(best.link, pace);
  await showMenu();
  return notify(say('noBest'));
}

/**
 * @param {string} link
 * @param {string} pace
 */
export const race = (link, pace) => openGame({ link: `${link}&speed=${pace}`, race: true });

/** Opens a link that was pasted, or the text of a file. */
export async function openText(/** @type {string} */ text) {
  if (await backstage.namesAGame(text)) await openGame({ link: text });
  else notify(say('noGame'));
}

/** @param {boolean} keep Whether the menu should offer the game again. */
export function leaveGame(keep) {
  leave(keep);
  history.pushState(null, '', location.pathname);
  showMenu();
}

/** Shows what the address and the history entry say. */
export async function followAddress() {
  const link = location.search + location.hash;
  const { id, order } = history.state ?? {};
  const wanted = order || (id && findSave(id)) || (link && (await backstage.namesAGame(link)));
  if (wanted) await openGame(order ?? { link }, { id, visited: true });
  else if (isInGame() || !stage.session) await showMenu();
}
