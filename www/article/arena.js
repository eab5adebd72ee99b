// The arena: joins the fields, the address and the race.

import { isLoaded, readLineup } from '../base/core.js';
import { prefersCalm, update } from '../base/dom.js';
import { LoadError } from '../base/download.js';
import { namesARace } from '../base/pages.js';
import { hereWith } from '../site/address.js';
import { describeFailure } from '../site/failure.js';
import { find, findButton } from '../site/find.js';
import { loadProfile } from '../site/profile.js';
import { drawChart, noteMeal, startChart } from './chart.js';
import { fillForm, form, offerSolvers, readForm, seed, speed } from './form.js';
import { enterBot, savedBots } from './racers.js';
import { offerLink } from './share.js';
import { lang, say, translate } from './words.js';

const FIRST_RACE = 'arena=lookahead,cycle,loops,planner&seed=1';

const arena = find('arena', HTMLElement);
const notice = find('notice', HTMLElement);
const toggle = findButton('toggle');
const race = /** @type {import('coil-snake').CoilRace} */ (arena.querySelector('coil-race'));

/** @type {import('../generated/runner.d.ts').Lineup | undefined} That of the race on the boards. */
let lineup;
/** Races open one after another, so the last one asked for is the one that stays. */
let opening = Promise.resolve();
/**
 * The link last asked for while the wasm could not be downloaded.
 * @type {string | undefined}
 */
let owed;

const TOGGLE = /** @type {Record<string, 'pause' | 'again' | 'resume' | undefined>} */ ({ running: 'pause', over: 'again', paused: 'resume' });

const isRunning = () => !!lineup && race.status().phase === 'running';

function show() {
  if (!lineup) return;
  const status = race.status();
  drawChart(status);
  update(toggle, { textContent: say(TOGGLE[status.phase] ?? 'start') });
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
  // Races that wait together share a download, so none is still trying once the notice asks for Start.
  opening = Promise.all([loadProfile(), opening]).then(async () => {
    const bots = savedBots();
    const next = readLineup(link, bots, lang);
    for (const { name, isGuest } of next.racers) if (isGuest) enterBot(name);
    [owed, lineup, race.link] = [undefined, undefined, next.link];
    race.restart();
    await race.ready;
    lineup = next;
    startChart();
    offerSolvers(lineup, bots);
    fillForm(lineup);
    offerLink(lineup);
    if (remember) history.replaceState(null, '', hereWith(lineup.link));
    race.speed = speed.value;
    tell('');
    race[run ? 'play' : 'pause']();
  }).catch((error) => {
    if (error instanceof LoadError) owed = link;
    tell(describeFailure(error, say('noDownload')));
    // A seed that is refused stays, to be mended.
    if (lineup) fillForm({ ...lineup, seed: seed.value });
  });
}

/** @param {string} link */
function follow(link) {
  if (!namesARace(link)) return;
  arena.scrollIntoView({ behavior: 'instant' });
  open(link, { run: !prefersCalm(), remember: true });
}

/** @param {boolean} run */
function startOrPause(run) {
  if (!lineup) return open(owed ?? FIRST_RACE, { run: true });
  if (run && seed.value.trim() !== lineup.seed) return followForm({ run });
  if (race.status().phase === 'over') return open(lineup.link, { run: true });
  return race[run ? 'play' : 'pause']();
}

/** Until the wasm has come, the fields name no solver. */
function followForm({ run = isRunning(), keepSeed = true } = {}) {
  if (isLoaded()) open(readForm(keepSeed), { run, remember: true });
}

export function openArena() {
  translate(arena);
  open(FIRST_RACE, { run: false });
  follow(location.hash);

  race.lang = lang;
  race.addEventListener('coil-change', show);
  race.addEventListener('coil-eat', ({ detail }) => noteMeal(detail));
  // Unlike `hashchange`, this also comes when the address is entered again unchanged.
  addEventListener('popstate', () => follow(location.hash));
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!namesARace(text)) return;
    event.preventDefault();
    follow(text);
  });
  form.onchange = ({ target }) => {
    if (target === speed) race.speed = speed.value;
    else followForm();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    followForm({ run: true });
  };
  // A click that leaves the seed field comes just after the race on that seed was asked for.
  toggle.onclick = () => opening.then(startOrPause.bind(null, !isRunning()));
  findButton('shuffle').onclick = () => followForm({ keepSeed: false });
  findButton('dismiss').onclick = () => tell('');
  // The arena has a notice of its own, which also tells of a bad link.
  race.addEventListener('coil-error', (event) => {
    event.preventDefault();
    if (lineup) tell(event.detail.message);
  });
}
