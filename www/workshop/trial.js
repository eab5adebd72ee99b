// Plays a test's games: the bot's through its sandbox, and the built-in solvers' in a worker.

import { Trial, noteRival } from '../base/core.js';
import { startSlice } from '../base/scheduler.js';
import { Runaway, Sandbox } from '../site/sandbox/sandbox.js';
import rivalsUrl from './rivals.js?url';
import { say } from './words.js';

/** @typedef {{ trial: Trial | import('../base/core.js').Gauntlet, moved(): void, signal: AbortSignal }} Work */

/**
 * Gives what plays on, and makes one question of every game that waits.
 * @type {(trial: Work['trial']) => () => import('../site/sandbox/protocol.js').Question}
 */
function askerOf(trial) {
  if (!(trial instanceof Trial)) {
    return () => {
      const games = [...trial.advance(startSlice())];
      return { games, boards: games.map((game) => trial.board(game)) };
    };
  }
  const board = trial.firstBoard();
  return () => {
    const games = trial.advance();
    return { games: [...games], board, positions: trial.positions(games) };
  };
}

/** @type {(source: string, work: Work) => Promise<void>} */
export async function playBot(source, { trial, moved, signal }) {
  const nextQuestion = askerOf(trial);
  let sandbox = new Sandbox(source);
  signal.addEventListener('abort', () => sandbox.close());
  while (!trial.isOver()) {
    const question = nextQuestion();
    try {
      trial.hear(Uint32Array.from(question.games), await sandbox.ask(question));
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
  const links = trial instanceof Trial ? trial.rivalGames() : [];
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
