// The table of how every solver fares. Their games are played off screen, a slice in each frame.

import { Survey, isLoaded, solvers } from '../base/core.js';
import { create, update } from '../base/dom.js';
import { pageLink } from '../base/pages.js';
import { figure } from '../base/language.js';
import { wake } from '../base/scheduler.js';
import { find, findButton } from '../site/find.js';
import { knownTwists } from '../site/twists.js';
import { draft } from './draft.js';
import { pointAtProblems } from './status.js';
import { language, say } from './words.js';

/** Strokes come in runs, and only the last of a run is worth playing. */
const REST_MS = 250;

/** Sends `watch`, with a solver's name as its detail. */
export const table = find('results', HTMLTableElement);
const playOn = findButton('play-on');
const toWorkshop = find('to-workshop', HTMLAnchorElement);
/** @type {{ name: string, link: HTMLAnchorElement, node: HTMLTableRowElement }[]} */
let rows = [];
/** @type {Survey | undefined} */
let survey;
/** @type {string | null | undefined} */
let surveyed;
let restsUntil = 0;

/**
 * The parameters of a link that shows a solver's game on the draft, with its thinking.
 * @param {string} name
 */
export const solverLink = (name) => survey?.link(name) ?? '';

/** @type {import('../base/scheduler.js').Job} */
function playSlice(seconds, deadline) {
  if (!survey?.isPlaying()) return false;
  // A stroke, or a game on screen, needs the whole frame.
  if (performance.now() < restsUntil || draft.stroke || document.querySelector('dialog[open] coil-snake')) return true;
  survey.play(seconds, deadline);
  show();
  return true;
}

function show() {
  const { standings = [], goal = 1, isResting = false } = survey?.view() ?? {};
  rows.forEach(({ name, link, node }, index) => {
    const [, result, length, moves] = node.cells;
    const standing = standings[index];
    const state = standing?.state ?? 'playing';
    const word = state === 'failed' || (state === 'playing' && isResting) ? 'unfinished' : state;
    update(result, { textContent: standing ? say(word) : '–', className: state });
    update(length, { textContent: standing ? figure(standing.length) : '–' });
    update(moves, { textContent: standing ? figure(standing.moves) : '–' });
    node.style.setProperty('--share', `${standing?.state === 'won' ? 100 : (100 * (standing?.length ?? 0)) / goal}%`);
    update(link, { href: survey ? pageLink(solverLink(name)) : '' });
  });
  update(table, { ariaBusy: `${!!survey?.isPlaying()}` });
  playOn.hidden = !isResting;
  update(toWorkshop, { hidden: !surveyed, href: pageLink(surveyed ?? '', 'workshop.html') });
}

/** @param {string} name */
function rowOf(name) {
  const link = create('a', {}, name);
  link.onclick = (event) => {
    if (survey && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    if (survey) table.dispatchEvent(new CustomEvent('watch', { detail: name }));
    else pointAtProblems();
  };
  const node = table.tBodies[0].appendChild(create('tr', {}, create('th', { scope: 'row' }, link), create('td'), create('td'), create('td')));
  return { name, link, node };
}

draft.addEventListener('settle', () => {
  if (!isLoaded()) return;
  const entries = solvers(knownTwists(draft.design.twists).join(), language());
  if (entries.map(({ name }) => name).join() !== rows.map(({ name }) => name).join()) {
    table.tBodies[0].replaceChildren();
    rows = entries.map(({ name }) => rowOf(name));
  }
  entries.forEach(({ name, summary }, index) => Object.assign(rows[index].link, { title: summary, ariaLabel: say('watch', name) }));
  if (draft.verdict?.link !== surveyed) {
    surveyed = draft.verdict?.link;
    survey?.free();
    survey = surveyed ? new Survey(surveyed) : undefined;
    restsUntil = performance.now() + REST_MS;
    wake(playSlice);
  }
  show();
});
playOn.onclick = () => {
  survey?.goOn();
  wake(playSlice);
};
