// Builds a session from a link or a saved game, in slices that keep the page responsive.

import { Request, Session, frameOf } from '../shared/core.js';
import { OPTIONS } from './options.js';

/**
 * A game as it was asked for, which is enough to start it again.
 * @typedef {object} Order
 * @property {string} link
 * @property {string[][]} [offers] Attributes, which count where the link is silent.
 * @property {boolean} [race] Whether a person races the link's game, and does not watch it.
 * @property {string} [ghost] The link of the game being raced, with its seed settled.
 * @property {import('./options.js').Params} [params] The link's options, once read.
 * @property {boolean} [watched] Whether it began with a solver or a replay, so its speed is not a person's.
 */

/**
 * A game in progress. The game page keeps these in storage, so no field may change its meaning.
 * @typedef {object} Snapshot
 * @property {Order} order
 * @property {string} replay
 * @property {number} at The position shown.
 * @property {string} [player] A link that names who plays on. A replay has none.
 * @property {boolean} assisted
 */

/**
 * Each step yields the share done, and is given its next deadline.
 * @template Result
 * @typedef {Generator<number, Result, number>} Work
 */

/**
 * @param {Order} order
 * @param {boolean} chinese
 * @returns {Work<{ session: Session, at: number, params: import('./options.js').Params }>}
 */
function* decode({ link, offers = [] }, chinese) {
  const request = new Request(link, chinese);
  try {
    for (const [name, value] of offers) request.offer(name, value);
    const params = Object.fromEntries(OPTIONS.map((name) => [name, request.param(name)]));
    let session;
    while (!session) session = request.advance(yield request.progress());
    return { session, at: request.at(), params };
  } finally {
    request.free();
  }
}

/**
 * @param {Order} order
 * @param {Snapshot | undefined} saved
 * @param {boolean} chinese
 * @returns {Work<{ session: Session, order: Order }>}
 */
export function* build(order, saved, chinese) {
  const first = yield* decode(saved ? { link: saved.replay } : order, chinese);
  let { session } = first;
  let { ghost } = order;
  let finished = false;
  try {
    if (saved) {
      if (saved.player) session.resume(saved.player, saved.assisted);
      if (ghost) session.adoptGhost((yield* decode({ link: ghost }, chinese)).session);
    } else if (order.race) {
      ghost = frameOf(session).replay ? session.replayLink() : session.seedLink();
      session = Session.against(session);
    }
    const at = saved?.at ?? (order.params || order.race ? 0 : first.at);
    while (!session.seek(at, false, yield frameOf(session).moves / (at || 1)));
    finished = true;
    return { session, order: { params: first.params, watched: !frameOf(session).steered, ...order, ghost } };
  } finally {
    if (!finished) session.free();
  }
}

const SLICE_MS = 12;

/**
 * Runs `work` in slices, the first of them at once. Returns the function that cancels it.
 * @template Result
 * @param {Work<Result>} work
 * @param {{ progress(share: number): void, done(result: Result): void, failed(error: unknown): void }} listener
 */
export function runSliced(work, listener) {
  let timer = 0;
  const slice = () => {
    const deadline = performance.now() + SLICE_MS;
    try {
      let step = work.next(deadline);
      // A short job takes a few steps, and must finish at once even on a slow machine.
      for (let steps = 1; !step.done && (steps < 4 || performance.now() < deadline); steps++) {
        step = work.next(deadline);
      }
      if (step.done) return listener.done(step.value);
      listener.progress(step.value);
      timer = setTimeout(slice);
    } catch (error) {
      listener.failed(error);
    }
  };
  slice();
  return () => {
    clearTimeout(timer);
    work.return(/** @type {Result} */ (undefined));
  };
}
