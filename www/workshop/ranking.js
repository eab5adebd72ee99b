// A test on screen: its progress, and its table.

import { Gauntlet, Trial } from '../base/core.js';
import { create, messageOf, update } from '../base/dom.js';
import { find, findButton } from '../site/find.js';
import { notify } from '../site/notice.js';
import { bot as openBot } from './desk.js';
import { boardLink, isVersus, titleOfBoard } from './setup.js';
import { versusName } from './stage.js';
import { rankingOf, scoresOf } from './tables.js';
import { playBot, playRivals } from './trial.js';
import { language, say } from './words.js';

/** Drawing the table in every frame would take time from the games. */
const REDRAW_MS = 250;

const [panel, heading, verdict, fault, stale, columns, rows] = ['results', 'results-title', 'verdict', 'fault', 'stale', 'columns', 'standings'].map((id) => find(id, HTMLElement));
const bar = find('progress', HTMLProgressElement);
const [dismiss, worst] = ['dismiss', 'worst'].map(findButton);

/** @type {{ bot: typeof openBot, board: string, trial: Trial | Gauntlet, stop: AbortController } | undefined} */
export let test;
let redraw = 0;

/** @param {NonNullable<typeof test>} test */
const tableOf = ({ bot, board, trial, stop }) => (
  trial instanceof Trial ? rankingOf(trial, bot.name, titleOfBoard(board), stop.signal.aborted) : scoresOf(trial, bot.name, titleOfBoard(board))
);

/** @param {import('./tables.js').Table['rows']} shown A click is lost if its button is replaced while it is down, so only cells that differ are. */
function showRows(shown) {
  if (`${shown.map(({ key }) => key)}` !== rows.dataset.keys) rows.replaceChildren(...shown.map(() => create('tr')));
  rows.dataset.keys = `${shown.map(({ key }) => key)}`;
  shown.forEach(({ isOwn = false, cells }, place) => {
    const row = rows.children[place];
    update(row, { ariaCurrent: `${isOwn}` });
    if (row.children.length !== cells.length) row.replaceChildren(...cells);
    else cells.forEach((cell, column) => cell.isEqualNode(row.children[column]) || row.children[column].replaceWith(cell));
  });
}

export function showRanking() {
  clearTimeout(redraw);
  redraw = 0;
  update(panel, { hidden: !test });
  if (!test) return;
  const [{ bot, trial, stop }, table] = [test, tableOf(test)];
  const isRunning = !table.verdict && !stop.signal.aborted;
  const cancelled = table.runaways ? say('ranAway', bot.name, table.runaways) : say('cancelled');
  update(heading, { textContent: table.title });
  update(verdict, { textContent: table.verdict ?? (isRunning ? say('testing') : cancelled) });
  update(fault, { hidden: !table.fault });
  update(fault.children[0], { textContent: table.fault ? say('faultOnSeed', ...table.fault) : '' });
  update(stale, { hidden: bot.source === openBot.source });
  update(bar, { hidden: !isRunning, value: table.progress });
  update(dismiss, { textContent: say(isRunning ? 'cancel' : 'close') });
  update(worst, { hidden: trial instanceof Gauntlet, disabled: !(trial instanceof Trial && trial.ranking(language()).bot.tally) });
  panel.classList.toggle('versus', trial instanceof Gauntlet);
  columns.replaceChildren(...table.columns.map((key) => create('th', {}, say(key))));
  showRows(table.rows);
}

/** Tests the open bot on the chosen board. */
export async function startTest() {
  const [bot, board, stop] = [openBot, boardLink(), new AbortController()];
  const trial = isVersus() ? new Gauntlet(board, versusName(bot.name), language()) : new Trial(board, bot.name, language());
  const work = { trial, moved: () => (redraw ||= setTimeout(showRanking, REDRAW_MS)), signal: stop.signal };
  test?.stop.abort();
  test?.trial.free();
  const own = (test = { bot, board, trial, stop });
  showRanking();
  panel.scrollIntoView({ block: 'nearest' });
  try {
    const botDone = playBot(bot.source, work).then(() => (tableOf(own).runaways ? stop.abort() : showRanking()));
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
