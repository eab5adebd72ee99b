// The table of how every solver fares. Their games are played off screen, a slice in each frame.

import { Opening, isLoaded, solvers } from '../base/core.js';
import { create, update } from '../base/dom.js';
import { pageLink } from '../base/download.js';
import { figure } from '../base/language.js';
import { wake } from '../base/scheduler.js';
import { find, findButton } from '../site/find.js';
import { draft } from './draft.js';
import { guests } from './guests.js';
import { pointAtProblems } from './status.js';
import { language, say } from './words.js';

/** @import { Status } from '../generated/types.d.ts' */
/** @typedef {Status & { lastMeal?: number }} Standing */
/** @typedef {{ name: string, node: HTMLTableRowElement, game?: Generator<Standing | undefined, Standing, number>, status?: Standing }} Row */

/** Strokes come in runs, and only the last of a run is worth playing. */
const REST_MS = 250;
/** The largest boards would keep a processor busy for many minutes, so the games pause after this. */
const PATIENCE_SECONDS = 30;
/** A lost game is shown from this many moves before it goes wrong. That, or a game as short, is shown slowly. */
const LEAD_IN = 30;
const SLOW = 4;

/** Sends `watch`, with a solver's name as its detail. */
export const table = find('results', HTMLTableElement);
const playOn = findButton('play-on');
/** @type {Row[]} */
let rows = [];
/** @type {string | null | undefined} */
let played;
let [timer, secondsLeft] = [0, 0];

/**
 * The parameters of a link that shows a solver's game on the draft, with its thinking.
 * @param {string} name
 */
export function solverLink(name) {
  const { game, status } = rows.find((row) => row.name === name) ?? {};
  const { outcome, moves = Infinity, lastMeal = 0 } = (!game && status) || {};
  const wrongAt = outcome === 'crashed' ? moves : outcome === 'stalled' ? lastMeal : undefined;
  const start = wrongAt && wrongAt > LEAD_IN ? `&t=${wrongAt - LEAD_IN}` : '';
  const speed = wrongAt !== undefined || moves <= LEAD_IN ? `&speed=${SLOW}` : '';
  return `${draft.verdict?.link?.replace(/human$/, name)}${start}${speed}&overlay`;
}

/**
 * Each `next` takes a deadline, and plays until then.
 * @param {string} link
 * @returns {NonNullable<Row['game']>}
 */
function* play(link) {
  const opening = Opening.open({ link, offers: [], speed: 'max', pace: null }, guests, language());
  let session;
  try {
    while (!session) session = opening.advance(yield);
    session.dispatch({ explain: false });
    session.dispatch('play');
    for (let status = session.status(language()); ; status = session.status(language())) {
      if (status.phase === 'over') return { ...status, lastMeal: session.meals().at(-1) };
      session.tick(0, yield status);
    }
  } finally {
    opening.free();
    session?.free();
  }
}

/** @type {import('../base/scheduler.js').Job} */
function playSlice(seconds, deadline) {
  // A stroke, or a game on screen, needs the whole frame.
  if (draft.stroke || history.state?.player) return true;
  // Each goes to the back once it has played, since one slow move can take the whole slice.
  const going = rows.filter(({ game }) => game);
  for (const [index, row] of going.entries()) {
    const now = performance.now();
    if (now >= deadline && index > 0) break;
    const { value, done } = row.game?.next(now + (deadline - now) / (going.length - index)) ?? {};
    Object.assign(row, { status: value, game: done ? undefined : row.game });
    rows.push(...rows.splice(rows.indexOf(row), 1));
  }
  secondsLeft -= Math.min(seconds, 1);
  show();
  return secondsLeft > 0 && rows.some(({ game }) => game);
}

function show() {
  const isGoing = rows.some(({ game }) => game);
  for (const { name, node, game, status } of rows) {
    const [title, result, length, moves] = node.cells;
    const outcome = status?.outcome ?? 'playing';
    const word = outcome === 'playing' && !(game && secondsLeft > 0) ? 'unfinished' : outcome;
    update(result, { textContent: status ? say(word) : '–', className: outcome });
    update(length, { textContent: status ? figure(status.length) : '–' });
    update(moves, { textContent: status ? figure(status.moves) : '–' });
    node.style.setProperty('--share', `${status ? (100 * status.length) / status.goal : 0}%`);
    update(/** @type {HTMLAnchorElement} */ (title.firstChild), { href: played ? pageLink(solverLink(name)) : '' });
  }
  update(table, { ariaBusy: `${!!played && (timer > 0 || (isGoing && secondsLeft > 0))}` });
  playOn.hidden = !isGoing || secondsLeft > 0;
}

function goOn() {
  secondsLeft = PATIENCE_SECONDS;
  wake(playSlice);
}

function start() {
  timer = 0;
  for (const row of rows) row.game = play(`${played}&player=${row.name}`);
  goOn();
}

/** @param {string} name */
function rowOf(name) {
  const link = create('a', {}, name);
  link.onclick = (event) => {
    if (played && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    if (played) table.dispatchEvent(new CustomEvent('watch', { detail: name }));
    else pointAtProblems();
  };
  const node = table.tBodies[0].appendChild(create('tr', {}, create('th', { scope: 'row' }, link), create('td'), create('td'), create('td')));
  return { name, node };
}

draft.addEventListener('settle', () => {
  if (!isLoaded()) return;
  const entries = solvers(language());
  if (rows.length === 0) rows = entries.map(({ name }) => rowOf(name));
  entries.forEach(({ name, summary }, index) => {
    Object.assign(table.tBodies[0].querySelectorAll('a')[index], { title: summary, ariaLabel: say('watch', name) });
  });
  if (draft.verdict?.link !== played) {
    played = draft.verdict?.link;
    for (const row of rows) {
      row.game?.return(/** @type {never} */ (undefined));
      row.game = row.status = undefined;
    }
    clearTimeout(timer);
    timer = played ? setTimeout(start, REST_MS) : 0;
  }
  show();
});
playOn.onclick = goOn;
