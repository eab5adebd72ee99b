// Runs a bot's source, once for each game, and calls its `move`. The bot shares this scope, so the
// guards that matter are outside it: the frame's origin and policy, and the page's watch on the time.

import { captureConsole, describe } from './console.js';
import { unpack } from './positions.js';

/** @import { Board, Failure, Job, Message, Question } from './protocol.js' */
/** @typedef {import('coil-snake').Bot<Board>} Bot */

const HEARTBEAT_MS = 250;
/** Replies wait no longer than this for the rest, so that many slow moves are not taken for one endless one. */
const FLUSH_MS = 20;
/** Past the limit of an answer, and so refused all the same when it is cut here. */
const LONGEST_JSON = 2 ** 21;

/** Unlike `eval` under its own name, this sees none of the variables here. */
const evaluate = globalThis.eval;
/** @type {Map<number, Bot>} */
const bots = new Map();
/**
 * Takes the line of an error that is reported only to learn it.
 * @type {((line: number) => void) | undefined}
 */
let locating;

/** @param {unknown} error */
function lineOf(error) {
  const { stack, line: ownLine, sourceURL } = Object(error);
  // WebKit's stack has no line for evaluated code, but its error has one.
  let line = Number(/\bbot\.js:(\d+)/.exec(stack)?.[1] ?? (sourceURL?.startsWith('blob:') ? 0 : ownLine));
  if (line || !(error instanceof SyntaxError)) return line || undefined;
  // Code that does not parse is in no stack. Only a report says where it went wrong.
  locating = (reported) => (line = reported);
  reportError(error);
  locating = undefined;
  return line || undefined;
}

/** @type {(error: unknown) => Failure} */
const failure = (error) => ({ exception: describe(error).slice(0, 1000), line: lineOf(error) });

/** @param {unknown} answer */
function encode(answer) {
  const json = JSON.stringify(answer ?? {}) ?? '{}';
  return json.length > LONGEST_JSON ? JSON.stringify(json.slice(0, LONGEST_JSON)) : json;
}

/**
 * Strict code keeps its declarations to itself, so each game has its own. No code follows the source, or a
 * bracket that it leaves open would be blamed on that.
 * @type {(source: string) => Bot | undefined}
 */
function load(source) {
  evaluate(`'use strict';this.findMove = () => typeof move === 'function' ? move : undefined;${source}\n//# sourceURL=bot.js`);
  return Reflect.get(globalThis, 'findMove')();
}

/**
 * @param {string} source
 * @param {number} game
 * @param {Board} board
 * @returns {Promise<string | Failure>}
 */
async function reply(source, game, board) {
  try {
    const bot = bots.get(game) ?? load(source);
    if (!bot) return { noFunction: true };
    bots.set(game, bot);
    return encode(await bot(board));
  } catch (error) {
    return failure(error);
  }
}

/** @param {MessageEvent<Job>} event */
function start({ data: { source, logs }, ports: [port] }) {
  /** @type {(message: Message) => void} */
  const send = port.postMessage.bind(port);
  const startLog = captureConsole(logs ? (log) => send({ log }) : undefined);
  port.onmessage = async (/** @type {MessageEvent<Question>} */ { data: question }) => {
    const [{ games }, boards] = [question, 'boards' in question ? question.boards.values() : unpack(question.board, question.positions)];
    let [replies, since] = [/** @type {(string | Failure)[]} */ ([]), performance.now()];
    for (const game of games) {
      const board = /** @type {Board} */ (boards.next().value);
      startLog(board.move);
      replies.push(await reply(source, game, board));
      if (game === games.at(-1) || performance.now() < since + FLUSH_MS) continue;
      send({ replies });
      [replies, since] = [[], performance.now()];
    }
    send({ replies });
  };
  setInterval(() => send({}), HEARTBEAT_MS);
  send({});
}

addEventListener('message', start, { once: true });
addEventListener('error', (event) => {
  event.preventDefault();
  if (locating) locating(event.lineno);
  else console.error(event.error);
});
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  console.error(event.reason);
});
// A bot has no use for these, and could keep the frame busy with them.
for (const name of ['postMessage', 'Worker']) Reflect.deleteProperty(globalThis, name);
// WebKit alone gives an opaque origin a cache, which is its own and ends with the frame.
Reflect.deleteProperty(Object.getPrototypeOf(Object.getPrototypeOf(globalThis)), 'caches');
