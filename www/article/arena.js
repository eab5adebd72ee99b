// The arena: joins the fields, the address and the race.

import { solvers } from 'coil-snake';
import { messageOf, update } from '../shared/dom.js';
import { find, findButton } from '../shared/find.js';
import { drawChart } from './chart.js';
import { Clock } from './clock.js';
import { fillForm, form, offerSolvers, readForm, speed } from './form.js';
import { namesARace, readLink, writeLink } from './link.js';
import { Race } from './race.js';
import { offerLink } from './share.js';
import { showStandings } from './standings.js';
import { lang, say, translate } from './words.js';

const FIRST_RACE = '#arena=lookahead,cycle,loops,planner&seed=1';

const arena = find('arena', HTMLElement);
const notice = find('notice', HTMLElement);
const toggle = findButton('toggle');
const boards = [...arena.querySelectorAll('coil-snake')];
const calm = matchMedia('(prefers-reduced-motion: reduce)');

/** @type {Race | undefined} */
let race;
/** Races open one after another, so the last one asked for is the one that stays. */
let opening = Promise.resolve();

const clock = new Clock(find('track', HTMLElement), (moves) => {
  race?.advance(moves);
  if (race?.over) clock.running = false;
  show();
});

function show() {
  if (!race) return;
  drawChart(race);
  showStandings(race);
  update(toggle, { textContent: say(clock.running ? 'pause' : race.over ? 'again' : race.moves > 0 ? 'resume' : 'start') });
}

/** @param {string} message Empty takes the notice away. */
function tell(message) {
  notice.hidden = !message;
  find('notice-text', HTMLElement).textContent = message;
}

/**
 * A bad link leaves the current race as it was.
 * @param {string} link
 * @param {{ run: boolean, remember?: boolean }} how Whether it starts, and whether it goes into the address.
 */
function open(link, { run, remember }) {
  opening = opening.then(async () => {
    const lineup = await readLink(link);
    if (!race) offerSolvers(await solvers(lang));
    race?.end();
    race = new Race(lineup, boards);
    boards.forEach((board, lane) => (board.hidden = lane >= lineup.players.length));
    fillForm(lineup);
    offerLink(writeLink(lineup));
    if (remember) history.replaceState(null, '', writeLink(lineup));
    [clock.rate, clock.running] = [Number(speed.value), run];
    tell('');
    show();
  }).catch((error) => tell(messageOf(error)));
}

/** @param {string} link */
function follow(link) {
  if (!namesARace(link)) return;
  arena.scrollIntoView({ behavior: 'instant' });
  open(link, { run: !calm.matches, remember: true });
}

function startOrPause() {
  if (!race) return;
  if (race.over) open(writeLink(race.lineup), { run: true });
  else clock.running = !clock.running;
  show();
}

export function openArena() {
  translate(arena);
  open(FIRST_RACE, { run: false });
  follow(location.hash);

  // Unlike `hashchange`, this also comes when the address is entered again unchanged.
  addEventListener('popstate', () => follow(location.hash));
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!namesARace(text)) return;
    event.preventDefault();
    follow(text);
  });
  form.onchange = ({ target }) => {
    if (target === speed) clock.rate = Number(speed.value);
    else open(readForm(), { run: clock.running, remember: true });
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    open(readForm(), { run: true, remember: true });
  };
  // A click that leaves the seed field comes just after the race on that seed was asked for.
  toggle.onclick = () => opening.then(startOrPause);
  findButton('shuffle').onclick = () => open(readForm(false), { run: clock.running, remember: true });
  findButton('dismiss').onclick = () => tell('');
  arena.addEventListener('coil-error', ({ detail }) => {
    clock.running = false;
    tell(detail.message);
    show();
  });
}
