// The board, and the games that the workshop puts on it.

import { CoilSnake, defineSolver } from 'coil-snake';
import { readBoard, writeLink } from '../base/core.js';
import { update } from '../base/dom.js';
import { pageLink } from '../base/pages.js';
import { wake } from '../base/scheduler.js';
import { OPPONENTS } from '../generated/constants.js';
import { find, findButton } from '../site/find.js';
import { Runner } from '../site/sandbox/sandbox.js';
import { Log } from './log.js';
import { language, say } from './words.js';

/** @import { NamedBot } from '../site/bots.js' */
/** @import { Mistake } from '../site/sandbox/sandbox.js' */
/** @typedef {{ board: string, seed: string, caption: 'worstCaption' | 'lostCaption' | 'faultyCaption' | 'testCaption' }} Tested One of a test's games. */

export const element = find('game', CoilSnake);
const [caption, noLog] = ['caption', 'log-empty'].map((id) => find(id, HTMLElement));
const [whyAbove, whyInCard] = ['why', 'why-card'].map(findButton);

/** Hears `change` when `staged` has changed, and `again` when the bot's game is restarted. */
export const stage = new EventTarget();
/**
 * The source on the board, what it threw, and its game unless the fields name that.
 * @type {Readonly<{ source?: string, mistake?: Mistake, tested?: Tested }>}
 */
export let staged = {};

const runner = new Runner();
const log = new Log((moves) => {
  element.pause();
  element.seek(moves);
});
let speed = '10';
/** Whether the game on the board ends in the bot's crash, whichever position is shown. */
let crashes = false;
/** Counts the games asked for, so that one which was overtaken does nothing more. */
let asked = 0;
let hasGame = false;

/** @param {typeof staged} next */
function restage(next) {
  staged = next;
  stage.dispatchEvent(new Event('change'));
  wake(showStage);
}

export function showStage() {
  if (!hasGame) return false;
  const { role, moves, phase, personal } = element.status();
  const isBots = !personal && role !== 'lesson';
  // An escape is none of the bot's doing, so no line is beside it.
  log.show(role === 'lesson' ? -1 : moves);
  update(noLog, { textContent: say(role === 'replay' ? 'logOfReplay' : 'logEmpty') });
  const text = staged.tested ? say(personal ? 'testCaption' : staged.tested.caption, staged.tested.seed) : '';
  update(caption, { hidden: !text });
  update(caption.children[0], { textContent: text });
  update(whyAbove, { disabled: !isBots, hidden: !crashes });
  update(whyInCard, { hidden: !crashes || !isBots || phase !== 'over' });
  return false;
}

/** @param {string} name In versus, a built-in opponent would play in place of a bot with its name. */
export const versusName = (name) => (OPPONENTS.includes(name) ? `my-${name}` : name);

/**
 * @param {NamedBot} bot One that the reader has yet to agree to leaves the board to nobody, and none of its code runs.
 * @param {Tested} [tested]
 */
function define({ name, source, held }, tested) {
  restage(held ? {} : { source, tested: tested && { ...tested, caption: 'testCaption' } });
  element.inert = !!held;
  element.toggleAttribute('overlay', !held);
  if (held) return runner.stop();
  const start = () => {
    log.forget();
    return runner.start(source, {
      log: (line) => {
        log.add(line);
        wake(showStage);
      },
      threw: (mistake) => source === staged.source && restage({ ...staged, mistake }),
    });
  };
  return [name, versusName(name)].forEach((each) => defineSolver(each, start));
}

/**
 * Resolves to whether the game is still the one wanted. The element itself shows why one cannot open.
 * @param {string} link
 * @param {boolean} [isSteered] A person plays at their own pace.
 */
async function load(link, isSteered) {
  const own = ++asked;
  log.forget();
  return element.load(writeLink(link, { speed: !isSteered && speed })).then(() => own === asked, () => false);
}

/**
 * @param {NamedBot} bot
 * @param {string} board Its link parameters.
 * @param {boolean} playing
 * @param {Tested} [tested] It takes that board's place.
 */
export async function stageBot(bot, board, playing, tested) {
  define(bot, tested);
  const link = tested?.board ?? board;
  // A bad seed is for the element to report.
  const { rival } = readBoard(writeLink(link, { seed: '' }), language());
  const isWanted = await load(writeLink(link, { player: bot.held ? 'human' : rival ? versusName(bot.name) : bot.name }), rival === 'human');
  // A person starts their own round, once they are ready.
  if (isWanted && playing && !bot.held && rival !== 'human') element.play();
}

/**
 * The bot plays the game again, so that its reasons and its log are there. If it now plays differently, the replay opens.
 * @param {NamedBot} bot
 * @param {import('../generated/runner.d.ts').TrialGame} game
 * @param {Tested['caption']} title
 */
export async function stageTested(bot, { seed, board, crashed, opensAt, rerunLink, replayLink }, title) {
  define(bot);
  if (rerunLink && !await load(rerunLink)) return;
  const isSame = rerunLink && element.replayLink() === pageLink(replayLink);
  if (!isSame && !await load(replayLink)) return;
  element.seek(opensAt ?? Infinity);
  crashes = crashed;
  restage({ ...staged, tested: { board, seed, caption: title } });
}

/** No bot plays this game, so nothing that one has said, or has yet to say, is about it. */
function dismissBot() {
  runner.stop();
  log.forget();
  restage({ ...staged, mistake: undefined });
}

async function showEscape() {
  const own = ++asked;
  await element.load({ ...element.snapshot(), lesson: true, at: 0, transport: 'paused' });
  if (own === asked) element.focus();
}

whyAbove.onclick = whyInCard.onclick = showEscape;
element.addEventListener('coil-start', ({ detail: { cause } }) => {
  [hasGame, crashes] = [true, false];
  const { role, moves, personal, versus } = element.status();
  // In versus the bot may keep its seat beside a person's, from round to round.
  const isPlaying = !!versus?.people && versus.players.some((player) => player !== 'human' && !OPPONENTS.includes(player));
  if (cause === 'fork') log.forget(moves);
  else if (isPlaying) log.forget();
  else if (role === 'replay' || (personal && cause === 'restart')) dismissBot();
  else if (cause === 'restart') stage.dispatchEvent(new Event('again'));
  wake(showStage);
});
element.addEventListener('coil-end', () => (crashes = element.status().outcome === 'crashed'));
element.addEventListener('coil-change', () => {
  const status = element.status();
  if (status.role === 'watching' || status.role === 'replay') ({ speed } = status);
  wake(showStage);
});
