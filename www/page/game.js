// The game on the page: the element, and what the page adds to it: bests, saving and sharing.

import { CoilSnake } from 'coil-snake';
import { figure } from '../shared/language.js';
import { bestOf, offerBest } from './bests.js';
import { dropSave, keepSave } from './saves.js';
import { openShare } from './share.js';
import { resultLine } from './today.js';
import { say } from './words.js';

/** @import { Content } from '../element/card.js' */
/** @import { Backstage } from '../element/element.js' */
/** @typedef {import('../coil.d.ts').GameRecord['mode']} Mode */

const SAVE_EVERY_MS = 1500;
/** Saving a very long game takes a while, so it may use one part in this many of the time. */
const SAVING_SHARE = 50;

export const element = new CoilSnake();
/** @type {Backstage} */
export const backstage = Reflect.get(element, Symbol.for('coil.backstage')).call(element);
const { stage } = backstage;

/**
 * The id under which the game is saved. The menu's demonstration has none.
 * @type {string | undefined}
 */
let id;
/** @type {import('./bests.js').Best | undefined} */
let best;
let isNewBest = false;
/**
 * The result of today's board as it ended, which looking at an escape must not change.
 * @type {string | undefined}
 */
let finalResult;
let nextSave = 0;
let saved = '';

export const currentId = () => id;
export const isInGame = () => id !== undefined;
/** Whether a person has played in the game. */
export const isPersonal = () => stage.personal || !stage.order.watched;
export const currentBest = () => best;
export const pace = () => (!stage.order.watched && stage.order.params?.speed) || stage.pace;

/** @param {string | undefined} gameId */
export function track(gameId) {
  id = gameId;
  isNewBest = false;
  saved = '';
  best = id && stage.frame?.steered ? bestOf(element.record(), pace()) : undefined;
}

export function save() {
  const { frame, session } = stage;
  if (!id || !frame || !session || frame.replay) return;
  const finished = frame.over || frame.lesson;
  const state = `${frame.total} ${finished} ${frame.steered} ${stage.chosenSpeed} ${stage.options.overlay}`;
  if (state === saved) return;
  saved = state;
  if (finished || frame.total === 0) return dropSave(id);
  const start = performance.now();
  const snapshot = /** @type {import('../element/loading.js').Snapshot} */ (stage.snapshot());
  const personal = isPersonal();
  const title = `${personal ? say(/** @type {Mode} */ (session.mode())) : session.player()} ${frame.width}×${frame.height}`;
  const { pace, chosenSpeed: speed, options: { overlay } } = stage;
  keepSave(id, { snapshot, pace, speed, overlay, title, score: frame.score, personal, time: Date.now() });
  nextSave = start + Math.max(SAVE_EVERY_MS, (performance.now() - start) * SAVING_SHARE);
}

/** Saves a game that has stopped at once, and a running one now and then. */
export function saveSoon() {
  if (stage.phase !== 'running' || performance.now() > nextSave) save();
}

export function countResult() {
  const { frame } = stage;
  if (!id || !frame || !frame.steered) return;
  const record = element.record();
  finalResult = resultLine(record, frame, pace());
  if (frame.assisted) return;
  isNewBest = offerBest(record, pace(), frame.score, new URL(element.replayLink()).hash);
  best = bestOf(record, pace());
}

/** @param {boolean} keep Whether the menu should offer the game again. */
export function leave(keep) {
  if (!stage.frame?.over) countResult();
  if (keep) save();
  else if (id) dropSave(id);
  id = undefined;
}

export function share() {
  const { frame } = stage;
  if (!frame) return;
  stage.lookAway();
  const seed = element.seedLink();
  openShare({
    seed: frame.steered && pace() !== 'rising' && pace() !== 'turn' ? `${seed}&speed=${pace()}` : seed,
    replay: frame.total > 0 ? element.replayLink() : undefined,
    result: frame.lesson ? finalResult : resultLine(element.record(), frame, pace()),
    bySolver: !seed.endsWith('player=human'),
    overlay: stage.options.overlay,
  });
}

export function describeBest() {
  const { frame, session } = stage;
  if (!id || !frame || (stage.order.watched && frame.assisted)) return undefined;
  if (session?.mode() === 'invincible') return best ? say('bestMoves', best.moves) : '–';
  return figure(Math.max(best?.score ?? 0, frame.assisted ? 0 : frame.score));
}

/**
 * @param {Content} content
 * @param {import('../element/card.js').Action | false} extra
 * @returns {Content}
 */
export function amendEnding(content, extra) {
  const { lines = [], actions = [] } = content;
  const cheer = isNewBest && !stage.frame?.assisted && say('newBest');
  return { ...content, lines: [...lines, cheer], actions: [...actions, extra, { label: say('share'), run: share }] };
}
