// Plays a test's games: the bot's through its sandbox, and the built-in solvers' in a worker.

import { Lockstep } from '../base/core.js';
import { Runaway, Sandbox } from '../site/sandbox/sandbox.js';
import rivalsUrl from './rivals.js?url';
import { language, say } from './words.js';

/** @import { Tally } from '../generated/runner.d.ts' */
/** @typedef {{ progress: number, tally?: Tally }} Standing */

export const GAMES = 100;

/**
 * Asks about every game that waits, in one message.
 * @param {Lockstep} games
 * @param {Sandbox} sandbox
 * @param {import('coil-snake').BotBoard} board
 */
async function playRound(games, sandbox, board) {
  const waiting = games.advance();
  const replies = await sandbox.ask({ games: [...waiting], board, positions: games.positions(waiting) });
  waiting.forEach((number, index) => {
    const reply = replies[index];
    if ('answer' in reply) games.answer(number, reply.answer);
    else games.fail(number, reply.fault);
  });
}

/**
 * @param {import('../site/bots.js').NamedBot} bot
 * @param {string} board Its link parameters.
 * @param {(progress: number, fault?: string) => void} told
 * @param {AbortSignal} signal
 */
export async function testBot({ name, source }, board, told, signal) {
  const games = new Lockstep(`${board}&player=${name}`, GAMES, language());
  const first = games.board(0);
  let sandbox = new Sandbox(source);
  signal.addEventListener('abort', () => sandbox.close());
  try {
    while (games.ended() < GAMES) {
      await playRound(games, sandbox, first).catch((error) => {
        if (!(error instanceof Runaway)) throw error;
        games.loseBot(error.message);
        sandbox = new Sandbox(source);
      });
      signal.throwIfAborted();
      told(games.progress(), games.firstFault(language()));
    }
    return games.report();
  } finally {
    sandbox.close();
    games.free();
  }
}

/**
 * The built-in solvers always play a board the same way, so each does so once.
 * @type {Map<string, Tally>}
 */
const tallies = new Map();

/**
 * @param {string[]} names
 * @param {string} board
 * @param {(name: string, standing: Standing) => void} told
 * @param {AbortSignal} signal
 */
export async function testRivals(names, board, told, signal) {
  const left = () => names.filter((name) => !tallies.has(`${name} ${board}`));
  for (const name of names) {
    const tally = tallies.get(`${name} ${board}`);
    if (tally) told(name, { progress: 1, tally });
  }
  if (left().length === 0) return;
  const worker = new Worker(rivalsUrl, { type: 'module' });
  await new Promise((resolve, reject) => {
    const fail = () => reject(new Error(say('noRivals')));
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = fail;
    worker.onmessage = (/** @type {MessageEvent<import('./rivals.js').News>} */ { data }) => {
      if ('failed' in data) return fail();
      if (data.tally) tallies.set(`${data.name} ${board}`, data.tally);
      told(data.name, { progress: data.ended / GAMES, tally: data.tally });
      if (left().length === 0) resolve(undefined);
    };
    worker.postMessage({ board, names: left(), games: GAMES });
  }).finally(() => worker.terminate());
}
