// The board, and the games that the workshop puts on it.

import { CoilSnake, defineSolver } from 'coil-snake';
import { update } from '../base/dom.js';
import { wake } from '../base/scheduler.js';
import { find, findButton } from '../site/find.js';
import { Runner } from '../site/sandbox/sandbox.js';
import { Log } from './log.js';
import { say } from './words.js';

/** @import { NamedBot } from '../site/bots.js' */
/** @typedef {{ source: string, message: string, line: number }} Mistake */

/** How many moves before its end the worst game opens. */
const LEAD = 3;
/** A longer game takes too long to play again, so it opens as a replay. */
const LONGEST_RERUN = 20_000;

export const element = find('game', CoilSnake);
const caption = find('caption', HTMLElement);
const [whyAbove, whyInCard] = ['why', 'why-card'].map(findButton);

/** Hears `change` when `staged` has changed. */
export const stage = new EventTarget();
/**
 * The source on the board, and the line at which it threw.
 * @type {Readonly<{ source?: string, mistake?: Mistake, worstSeed?: string }>}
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
  const text = staged.worstSeed !== undefined && !personal ? say('worstCaption', staged.worstSeed) : '';
  update(caption, { hidden: !text });
  update(caption.children[0], { textContent: text });
  update(whyAbove, { disabled: !isBots, hidden: !crashes });
  update(whyInCard, { hidden: !crashes || !isBots || phase !== 'over' });
  return false;
}

/** @param {NamedBot} bot */
function define({ name, source }) {
  defineSolver(name, () => {
    log.forget();
    return runner.start(source, {
      log: (line) => {
        log.add(line);
        wake(showStage);
      },
      failed: (message, line) => line && restage({ ...staged, mistake: { source, message, line } }),
    });
  });
}

/**
 * Resolves to whether the game is still the one wanted. The element itself shows why one cannot open.
 * @param {string} link
 */
async function load(link, { playable = true } = {}) {
  const own = ++asked;
  element.inert = !playable;
  element.toggleAttribute('overlay', playable);
  log.forget();
  return element.load(`#${link}&speed=${speed}`).then(() => own === asked, () => false);
}

/**
 * @param {NamedBot} bot
 * @param {string} board Its link parameters.
 * @param {boolean} playing
 */
export async function stageBot(bot, board, playing) {
  define(bot);
  restage({ source: bot.source });
  if (await load(`${board}&player=${bot.name}`) && playing) element.play();
}

/**
 * Shows the board alone, and runs no code.
 * @param {string} board
 */
export function stageNobody(board) {
  runner.stop();
  restage({});
  load(`${board}&player=human`, { playable: false });
}

/**
 * The bot plays the game again, so that its reasons and its log are there. If it now plays differently, the replay opens.
 * @param {NamedBot} bot
 * @param {import('../generated/runner.d.ts').WorstGame} game
 */
export async function stageWorst(bot, { seed, moves, crashed, seedLink, replayLink }) {
  define(bot);
  restage({ source: bot.source });
  const rerun = moves <= LONGEST_RERUN;
  if (rerun && !await load(`${seedLink}&t=${moves + 1}`)) return;
  const isSame = rerun && element.replayLink().endsWith(`#${replayLink}`);
  if (!isSame && !await load(replayLink)) return;
  element.seek(Math.max(0, moves - LEAD));
  crashes = crashed;
  restage({ ...staged, worstSeed: seed });
}

async function showEscape() {
  const own = ++asked;
  await element.load({ ...element.snapshot(), lesson: true, at: 0, transport: 'paused' });
  if (own === asked) element.focus();
}

whyAbove.onclick = whyInCard.onclick = showEscape;
element.addEventListener('coil-start', ({ detail: { cause } }) => {
  [hasGame, crashes] = [true, false];
  if (cause === 'fork') log.forget(element.status().moves);
  if (cause === 'restart') restage({ source: staged.source });
  wake(showStage);
});
element.addEventListener('coil-end', ({ detail }) => (crashes = detail.outcome === 'crashed'));
element.addEventListener('coil-change', () => {
  const status = element.status();
  if (status.role === 'watching' || status.role === 'replay') ({ speed } = status);
  wake(showStage);
});
