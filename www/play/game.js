// The game on screen, and all that follows it: its history entry, the address, its save and its best.

import { CoilSnake } from 'coil-snake';
import { bestOf, offerBest } from '../site/bests.js';
import { puzzleOf } from '../site/days.js';
import { find } from '../site/find.js';
import { levelOf, progressOf } from '../site/levels.js';
import { keepSave, saves } from '../site/saves.js';
import { newId } from '../site/store.js';
import { writeEntry } from './entries.js';

/** @import { Entry, Placing } from './entries.js' */
/** @import { Snapshot, Status } from '../coil.d.ts' */

/** Browsers take longer addresses, but little else does. */
export const LONGEST_LINK = 32_000;
/** Safari allows 100 writes to the history in 30 s. */
const KEEP_EVERY_MS = { stopped: 400, running: 1500 };
/** Keeping a very long game takes a while, so it may use one part in this many of the time. */
const KEEPING_SHARE = 50;

export const element = find('game', CoilSnake);

/**
 * The game as it was last seen. There is none while the menu's demonstration has the board.
 * @type {{ entry: Entry, status: Status, hash: string, racesBest?: boolean, level?: import('../site/levels.js').Level, day?: string } | undefined}
 */
let game;
let [timer, keptAt, cost] = [0, 0, 0];

export const current = () => game;
/** @param {string} link */
export const hashOf = (link) => new URL(link).hash;
/** @param {string} link */
export const paramsOf = (link) => new URLSearchParams(hashOf(link).slice(1));

/**
 * Starts to follow the game that has just taken the board.
 * @param {Placing} how
 * @param {Partial<Entry>} entry What it was before, if it is no new game.
 * @param {boolean} [racesBest]
 */
export function adopt(how, { key = newId(), id = key, scene }, racesBest = scene?.racesBest) {
  game = { entry: { key, id, scene }, status: element.status(), hash: '', racesBest, level: levelOf(element.seedLink()), day: puzzleOf(element.seedLink())?.date };
  keep(how);
}

/**
 * Stops following the game.
 * @param {Snapshot | null} [last] Its end, if another game has the board already.
 */
export function release(last) {
  if (last) write(last);
  else keep();
  game = undefined;
}

/** @param {Placing | 'left'} [how] */
export function keep(how) {
  if (!game) return;
  const start = performance.now();
  game.status = element.status();
  game.hash = hashOf(element.gameLink());
  write(element.snapshot(), how);
  claimBest();
  [keptAt, cost] = [start, performance.now() - start];
}

/**
 * @param {Snapshot} snapshot
 * @param {Placing | 'left'} [how]
 */
function write(snapshot, how) {
  if (!game) return;
  clearTimeout(timer);
  const { entry, status, hash, racesBest, level } = game;
  const [before, stored] = [entry.scene?.snapshot.replay, saves.get(entry.id)];
  const scene = (entry.scene = { snapshot, overlay: status.explaining, racesBest });
  const tooLong = hash.length > LONGEST_LINK;
  const personal = status.personal && status.role !== 'replay';
  const played = snapshot.replay !== before;
  // Merely showing a game neither brings it back from the bin nor undoes what another tab has played.
  const due = played ? status.total > 0 && (personal || tooLong || stored) : stored?.snapshot.replay === before;
  if (due) {
    const { mode, width, height, ended } = status;
    const score = Math.max(status.score, status.moves < status.total ? stored?.about.score ?? 0 : 0);
    const about = { mode, width, height, score, ended, level: level?.name, day: game.day, player: personal ? undefined : status.opener };
    entry.id = keepSave(entry.id, { ...scene, about, time: (!played && stored?.time) || Date.now() }, before);
  }
  writeEntry(entry, tooLong ? `#saved=${entry.id}` : hash, how);
}

function claimBest() {
  const { category, claim } = game?.status ?? {};
  if (!game || !category || !claim) return;
  const best = { ...claim, link: hashOf(element.replayLink()), game: game.entry.id };
  offerBest(category, best);
  if (game.level && claim.won) offerBest(progressOf(game.level), best);
}

export function holdsBest() {
  const best = bestOf(game?.status.category);
  return !!game && best?.game === game.entry.id && best.score === game.status.claim?.score;
}

/** Keeps the game now, or as soon as that is due. */
export function follow() {
  if (!game) return;
  const before = game.status.claim;
  const { phase, role, pace, claim } = (game.status = element.status());
  // A meal counts at once, because the next key may hand the game over.
  if (claim?.score !== before?.score) claimBest();
  const running = phase === 'running' && !(role === 'steering' && pace === 'turn');
  const wait = keptAt + Math.max(KEEP_EVERY_MS[running ? 'running' : 'stopped'], cost * KEEPING_SHARE) - performance.now();
  clearTimeout(timer);
  if (wait > 0) timer = setTimeout(() => keep(), wait);
  else keep();
}

/** A person's snake must not move while something else has their attention. */
export function lookAway() {
  const { role, phase, pace } = game ? element.status() : {};
  if (role === 'steering' && pace !== 'turn' && (phase === 'running' || phase === 'countdown')) element.pause();
}
