// A test on screen: its progress, and the table that ranks the bot among the built-in solvers.

import { loadCore, rankTallies, solvers } from '../base/core.js';
import { create, messageOf, update } from '../base/dom.js';
import { figure } from '../base/language.js';
import { find, findButton } from '../site/find.js';
import { notify } from '../site/notice.js';
import { bot as openBot } from './desk.js';
import { titleOfBoard } from './setup.js';
import { GAMES, testBot, testRivals } from './trial.js';
import { language, say } from './words.js';

/** @import { Report, Tally } from '../generated/runner.d.ts' */

/**
 * @typedef {object} Test
 * @property {import('../site/bots.js').NamedBot} bot
 * @property {string} board Its link parameters.
 * @property {Map<string, import('./trial.js').Standing>} standings
 * @property {'running' | 'done' | 'cancelled'} state
 * @property {AbortController} stop
 * @property {string} [fault]
 * @property {Report} [report]
 */

/** Drawing the table in every frame would take time from the games. */
const REDRAW_MS = 250;

const [panel, heading, verdict, fault, stale, rows] = ['results', 'results-title', 'verdict', 'fault', 'stale', 'standings'].map((id) => find(id, HTMLElement));
const bar = find('progress', HTMLProgressElement);
const [dismiss, worst] = ['dismiss', 'worst'].map(findButton);

/** @type {Test | undefined} */
export let test;
let redraw = 0;

/** Those who have finished, the best first, and then the rest. A tie shares its place. */
function ranked(/** @type {Test} */ { standings }) {
  const tallies = [...standings.values()].flatMap(({ tally }) => tally ?? []);
  const placeOf = (/** @type {Tally} */ tally) => 1 + tallies.filter((other) => rankTallies(other, tally) < 0).length;
  const entries = [...standings].map(([name, standing]) => ({ name, ...standing, place: standing.tally && placeOf(standing.tally) }));
  return entries.sort((a, b) => (a.place ?? standings.size + 1) - (b.place ?? standings.size + 1));
}

/** Rounds down, so that only a full board reads 100%. */
const percent = (/** @type {number} */ share) => `${(Math.floor(share * 1000 + 1e-6) / 10).toFixed(1)}%`;

/** @param {ReturnType<typeof ranked>[number]} entry */
function rowOf({ name, place, tally, progress }) {
  const cell = (/** @type {string} */ text) => create('td', {}, text);
  const figures = tally
    ? [figure(tally.won), percent(tally.mean_fill), tally.mean_moves === null ? '–' : figure(Math.round(tally.mean_moves))].map(cell)
    : [create('td', { colSpan: 3, className: 'waiting' }, say(test?.state === 'running' ? 'played' : 'stoppedAt', Math.floor(progress * 100)))];
  return create('tr', { ariaCurrent: `${name === test?.bot.name}` }, cell(`${place ?? ''}`), create('th', { scope: 'row' }, name), ...figures);
}

export function showRanking() {
  clearTimeout(redraw);
  redraw = 0;
  update(panel, { hidden: !test });
  if (!test) return;
  const { bot, state, report } = test;
  const board = new URLSearchParams(test.board);
  const entries = ranked(test);
  const place = entries.find(({ name }) => name === bot.name)?.place ?? 0;
  const { won = 0, crashed = 0, stalled = 0, faulted = 0 } = report?.tally ?? {};
  const outcomes = { running: say('testing'), cancelled: say('cancelled'), done: say('verdict', bot.name, place, entries.length, won, crashed, stalled, faulted) };
  update(heading, { textContent: say('testTitle', GAMES, titleOfBoard(board), board.get('seed') ?? '') });
  update(verdict, { textContent: outcomes[state] });
  update(fault, { textContent: test.fault ?? '' });
  update(stale, { hidden: bot.source === openBot.source });
  update(bar, { hidden: state !== 'running', value: entries.reduce((sum, { progress }) => sum + progress, 0) / entries.length });
  update(dismiss, { textContent: say(state === 'running' ? 'cancel' : 'close') });
  update(worst, { disabled: !report });
  rows.replaceChildren(...entries.map(rowOf));
}

/**
 * @param {import('../site/bots.js').NamedBot} bot
 * @param {string} board
 */
export async function startTest(bot, board) {
  await loadCore();
  test?.stop.abort();
  const rivals = solvers(language()).map(({ name }) => name);
  const standings = new Map([bot.name, ...rivals].map((name) => [name, { progress: 0 }]));
  /** @type {Test} */
  const own = (test = { bot, board, standings, state: 'running', stop: new AbortController() });
  const { signal } = own.stop;
  /** @type {(name: string, standing: import('./trial.js').Standing) => void} */
  const note = (name, standing) => {
    own.standings.set(name, standing);
    if (standing.tally) showRanking();
    else redraw ||= setTimeout(showRanking, REDRAW_MS);
  };
  const playBot = async () => {
    own.report = await testBot(bot, board, (progress, message) => {
      own.fault = message;
      note(bot.name, { progress });
    }, signal);
    note(bot.name, { progress: 1, tally: own.report.tally });
  };
  showRanking();
  panel.scrollIntoView({ block: 'nearest' });
  try {
    await Promise.all([playBot(), testRivals(rivals, board, note, signal)]);
    own.state = 'done';
  } catch (error) {
    if (!signal.aborted) notify(messageOf(error));
    own.stop.abort();
    own.state = 'cancelled';
  }
  showRanking();
}

dismiss.onclick = () => {
  if (test?.state === 'running') return test.stop.abort();
  test = undefined;
  showRanking();
  findButton('test').focus();
};
