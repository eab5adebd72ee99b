// Moves between the menu and games, as a person or the address asks.

import { isLoaded, loadCore, namesAGame } from '../base/core.js';
import { prefersCalm } from '../base/dom.js';
import { bestOf } from '../site/bests.js';
import { find } from '../site/find.js';
import { migrate } from '../site/migrate.js';
import { notify } from '../site/notice.js';
import { saves } from '../site/saves.js';
import { setting } from '../site/settings.js';
import { newId } from '../site/store.js';
import { say } from '../site/words.js';
import { readEntry, writeEntry } from './entries.js';
import { adopt, current, element, keep, lookAway, release } from './game.js';
import { closeShare } from './share.js';

/** @import { Entry, Placing } from './entries.js' */
/** @typedef {{ how?: Placing, entry?: Partial<Entry>, racesBest?: boolean, focus?: boolean }} Opening */

const DEMONSTRATION = 'size=12&player=planner&speed=9&t=160&loop';
const LARGEST_FILE = 16 * 1024 * 1024;

/**
 * The newest request, until its game has the board.
 * @type {Opening | undefined}
 */
let wanted;

/** Hears `menu` and `game` as each takes the screen. */
export const screens = new EventTarget();
export const personalPace = () => setting('pace') ?? 'rising';

/** @param {'menu' | 'game'} screen */
function showScreen(screen) {
  const playing = screen === 'game';
  document.body.dataset.screen = screen;
  element.inert = !playing;
  element.toggleAttribute('controls', playing);
  if (playing) element.setAttribute('keys', 'page');
  else for (const name of ['keys', 'overlay', 'best']) element.removeAttribute(name);
  closeShare();
  screens.dispatchEvent(new Event(screen));
}

/** @param {Placing} [how] None leaves the address alone. */
export function showMenu(how) {
  release();
  wanted = undefined;
  if (how) writeEntry({ key: newId(), id: '' }, '', how);
  showScreen('menu');
  find('start', HTMLElement).focus({ preventScroll: true });
  // The element reports a failure.
  element.load(DEMONSTRATION).then(() => current() || prefersCalm() || element.play(), () => {});
}

export function leaveGame() {
  notify();
  showMenu('pushState');
}

/** After an address that could not be opened, names what is on screen again. */
function putAddressBack() {
  const game = current();
  // A link that only waits for the download must survive until the reload.
  if (!game) showMenu(isLoaded() ? 'replaceState' : undefined);
  else adopt('replaceState', { ...game.entry, key: newId() });
}

/**
 * If the game cannot be opened, the element says why, and the screen stays as it was.
 * @param {Parameters<typeof element.load>[0]} game
 * @param {Opening} opening
 */
export async function openGame(game, opening = {}) {
  wanted = opening;
  lookAway();
  element.setAttribute('pace', personalPace());
  try {
    await element.load(game);
  } catch {
    if (wanted !== opening) return;
    wanted = undefined;
    if (opening.how === 'replaceState') putAddressBack();
    return;
  }
  if (!current() || wanted) return;
  const { role, moves, phase } = element.status();
  const unasked = opening.how === 'replaceState' && role !== 'steering' && prefersCalm();
  if (phase === 'idle' || (typeof game === 'string' && moves === 0 && !unasked)) element.play();
  if (opening.focus ?? true) element.focus({ preventScroll: true });
}

/** @param {import('../coil.d.ts').CoilEventMap['coil-start']} event */
export function changeGame({ detail: { cause, previous } }) {
  const [last, opening] = [current(), cause === 'open' ? wanted : undefined];
  if (!last && !opening) return;
  release(previous);
  notify();
  if (opening) {
    const { how = 'pushState', entry = {}, racesBest } = opening;
    wanted = undefined;
    if (entry.scene) element.setAttribute('overlay', `${entry.scene.overlay}`);
    else element.removeAttribute('overlay');
    adopt(how, entry, racesBest);
    showScreen('game');
  } else {
    // A game that loops by itself must not fill the history.
    const looped = cause === 'restart' && last?.status.role !== 'steering' && !navigator.userActivation.isActive;
    adopt(looped ? 'replaceState' : 'pushState', {}, last?.racesBest);
    if (cause === 'restart' && last?.racesBest) queueMicrotask(() => raceBest(last.status.category, last.status.pace, 'replaceState'));
  }
}

/** @type {(id: string, how?: Placing) => void} */
export function resume(id, how) {
  const scene = saves.get(id);
  if (scene) {
    openGame(scene.snapshot, { how, entry: { id, scene } });
  } else {
    if (how) putAddressBack();
    notify(say('notStored'));
  }
}

/** @type {(category: string | null | undefined, pace: string, how?: Placing) => void} */
export function raceBest(category, pace, how) {
  const best = bestOf(category);
  if (best) openGame(`${best.link}&race&speed=${pace}`, { how, racesBest: true });
  else notify(say('noBest'));
}

/** Opens a link that was pasted, or the text of a file. */
export async function openText(/** @type {string} */ text) {
  // No text holds a zero byte, and nearly every picture or archive does.
  if (!text.includes('\0') && await meansAGame(text)) openGame(text);
  else notify(say('noGame'));
}

/** @param {File | undefined} file */
export function openFile(file) {
  if (!file) return;
  const reader = new FileReader();
  reader.onloadend = () => openText(`${reader.result ?? ''}`);
  if (file.size > LARGEST_FILE) notify(say('bigFile'));
  else reader.readAsText(file);
}

/** Without the core, opening the text is what tells of the failed download. */
const meansAGame = (/** @type {string} */ text) => loadCore().then(() => namesAGame(text), () => true);

/** Shows what the history entry says, or else the address. */
export async function followAddress() {
  keep('left');
  notify();
  const [entry, olderId, link, how] = [readEntry(), history.state?.id, location.search + location.hash, /** @type {const} */ ('replaceState')];
  if (entry?.scene) return openGame(entry.scene.snapshot, { how, entry });
  if (!link) return showMenu(how);
  // Enter in the address bar, with nothing changed.
  if (!entry && link === current()?.hash) return putAddressBack();
  await migrate();
  const isGame = await meansAGame(link);
  if (link !== location.search + location.hash) return undefined;
  const id = /^#saved=(.+)/.exec(link)?.[1] ?? (olderId && saves.all().findLast(([each]) => each.startsWith(`${olderId}-`))?.[0]);
  if (id) return resume(id, how);
  return isGame ? openGame(link, { how }) : showMenu(how);
}
