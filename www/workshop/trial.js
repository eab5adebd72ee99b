// Plays a test's games: the bot's through its sandbox, and the built-in solvers' in a worker.

import { noteRival } from '../base/core.js';
import { Runaway, Sandbox } from '../site/sandbox/sandbox.js';
import rivalsUrl from './rivals.js?url';
import { say } from './words.js';

/** @typedef {{ trial: import('../base/core.js').Trial, moved(): void, signal: AbortSignal }} Work */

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

/** @param {Work} work */
export async function playRivals({ trial, moved, signal }) {
  const links = trial.rivalGames();
  if (links.length === 0) return;
  const worker = new Worker(rivalsUrl, { type: 'module' });
  await new Promise((resolve, reject) => {
    const fail = () => reject(new Error(say('noRivals')));
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      if (!data) return fail();
      noteRival(data.link, data.end);
      moved();
      if (data.link === links.at(-1)) resolve(undefined);
    };
    worker.postMessage(links);
  }).finally(() => worker.terminate());
}
