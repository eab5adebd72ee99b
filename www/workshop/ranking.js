// A test on screen: its progress, and the table that ranks the bot among the built-in solvers.

import { Trial, percent } from '../base/core.js';
import { create, messageOf, update } from '../base/dom.js';
import { figure } from '../base/language.js';
import { find, findButton } from '../site/find.js';
import { notify } from '../site/notice.js';
import { bot as openBot } from './desk.js';
import { boardLink, titleOfBoard } from './setup.js';
import { playBot, playRivals } from './trial.js';
import { language, say } from './words.js';

/** Drawing the table in every frame would take time from the games. */
const REDRAW_MS = 250;

const [panel, heading, verdict, fault, stale, rows] = ['results', 'results-title', 'verdict', 'fault', 'stale', 'standings'].map((id) => find(id, HTMLElement));
const bar = find('progress', HTMLProgressElement);
const [dismiss, worst] = ['dismiss', 'worst'].map(findButton);

/** @type {{ bot: typeof openBot, board: string, trial: Trial, stop: AbortController } | undefined} */
export let test;
let redraw = 0;

/** @param {import('../generated/runner.d.ts').Ranked} entry */
function rowOf({ name, place, tally, progress }) {
  const cell = (/** @type {string} */ text) => create('td', {}, text);
  const figures = tally
    ? [figure(tally.won), percent(tally.mean_fill), tally.mean_moves === null ? '–' : figure(Math.round(tally.mean_moves))].map(cell)
    : [create('td', { colSpan: 3, className: 'waiting' }, say(test?.stop.signal.aborted ? 'stoppedAt' : 'played', Math.floor(progress * 100)))];
  return create('tr', { ariaCurrent: `${name === test?.bot.name}` }, cell(`${place ?? ''}`), create('th', { scope: 'row' }, name), ...figures);
}

export function showRanking() {
  clearTimeout(redraw);
  redraw = 0;
  update(panel, { hidden: !test });
  if (!test) return;
  const { bot, board, trial, stop } = test;
  const ranking = trial.ranking(language());
  const state = ranking.rows.every(({ place }) => place) ? 'done' : stop.signal.aborted ? 'cancelled' : 'running';
  const { won = 0, crashed = 0, stalled = 0, faulted = 0 } = ranking.bot.tally ?? {};
  const done = say('verdict', bot.name, ranking.bot.place ?? 0, ranking.rows.length, won, crashed, stalled, faulted);
  const cancelled = ranking.runaways ? say('ranAway', bot.name, ranking.runaways) : say('cancelled');
  update(heading, { textContent: say('testTitle', ranking.games, titleOfBoard(board), ranking.seed) });
  update(verdict, { textContent: { running: say('testing'), cancelled, done }[state] });
  update(fault, { hidden: !ranking.fault });
  update(fault.children[0], { textContent: ranking.fault ? say('faultOnSeed', ...ranking.fault) : '' });
  update(stale, { hidden: bot.source === openBot.source });
  update(bar, { hidden: state !== 'running', value: ranking.progress });
  update(dismiss, { textContent: say(state === 'running' ? 'cancel' : 'close') });
  update(worst, { disabled: !ranking.bot.tally });
  rows.replaceChildren(...ranking.rows.map(rowOf));
}

/** Tests the open bot on the chosen board. */
export async function startTest() {
  const [bot, board, stop] = [openBot, boardLink(), new AbortController()];
  const trial = new Trial(board, bot.name, language());
  const work = { trial, moved: () => (redraw ||= setTimeout(showRanking, REDRAW_MS)), signal: stop.signal };
  test?.stop.abort();
  test?.trial.free();
  test = { bot, board, trial, stop };
  showRanking();
  panel.scrollIntoView({ block: 'nearest' });
  try {
    const botDone = playBot(bot.source, work).then(() => (trial.ranking(language()).runaways ? stop.abort() : showRanking()));
    await Promise.all([botDone, playRivals(work)]);
  } catch (error) {
    if (!stop.signal.aborted) notify(messageOf(error));
    stop.abort();
  }
  showRanking();
}

dismiss.onclick = () => {
  if (!bar.hidden) return test?.stop.abort();
  test = undefined;
  showRanking();
  findButton('test').focus();
};
