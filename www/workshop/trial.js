// Plays a test's games: the bot's through its sandbox, and the built-in solvers' in a worker.

import { Runaway, Sandbox } from '../site/sandbox/sandbox.js';
import rivalsUrl from './rivals.js?url';
import { say } from './words.js';

/** @import { Rivals, Trial } from '../base/core.js' */
/** @typedef {{ trial: Trial, moved(): void, signal: AbortSignal }} Work */

/**
 * Each round asks about every game that waits, in one message.
 * @type {(source: string, work: Work) => Promise<void>}
 */
export async function playBot(source, { trial, moved, signal }) {
  const board = trial.firstBoard();
  let sandbox = new Sandbox(source);
  signal.addEventListener('abort', () => sandbox.close());
  while (!trial.isOver()) {
    const games = trial.advance();
    try {
      trial.hear(games, await sandbox.ask({ games: [...games], board, positions: trial.positions(games) }));
    } catch (error) {
      if (!(error instanceof Runaway)) throw error;
      trial.loseBot(error.message);
      sandbox = new Sandbox(source);
    }
    moved();
  }
  sandbox.close();
}

/** @type {(rivals: Rivals, work: Work) => Promise<void>} */
export async function playRivals(rivals, { trial, moved, signal }) {
  const links = rivals.unplayed(trial);
  if (links.length === 0) return;
  const worker = new Worker(rivalsUrl, { type: 'module' });
  await new Promise((resolve, reject) => {
    const fail = () => reject(new Error(say('noRivals')));
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      if (!data) return fail();
      rivals.note(data.link, data.end);
      moved();
      if (data.link === links.at(-1)) resolve(undefined);
    };
    worker.postMessage(links);
  }).finally(() => worker.terminate());
}
