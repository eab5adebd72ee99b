// The arena: joins the fields, the address and the race.

import { Race, isLoaded } from '../base/core.js';
import { prefersCalm, update } from '../base/dom.js';
import { LoadError } from '../base/download.js';
import { hereWith } from '../site/address.js';
import { describeFailure } from '../site/failure.js';
import { find, findButton } from '../site/find.js';
import { loadProfile } from '../site/profile.js';
import { drawChart } from './chart.js';
import { fillForm, form, offerSolvers, readForm, seed, speed } from './form.js';
import { isRunning, lanes, lineUp, race, setRunning } from './race.js';
import { enterBot, savedBots } from './racers.js';
import { offerLink } from './share.js';
import { showStandings } from './standings.js';
import { lang, say, translate } from './words.js';

const FIRST_RACE = 'arena=lookahead,cycle,loops,planner&seed=1';
/** Tells a race from the post's own anchors before the wasm, which reads it, has come. */
const NAMES_A_RACE = /arena(=|%(25)*3d)/i;

const arena = find('arena', HTMLElement);
const notice = find('notice', HTMLElement);
const toggle = findButton('toggle');

/** Races open one after another, so the last one asked for is the one that stays. */
let opening = Promise.resolve();
/**
 * The link last asked for while the wasm could not be downloaded.
 * @type {string | undefined}
 */
let owed;

function showToggle() {
  update(toggle, { textContent: say(isRunning ? 'pause' : race?.isOver() ? 'again' : race?.hasBegun() ? 'resume' : 'start') });
}

function show() {
  if (!race) return;
  const view = race.view();
  drawChart(view.chart);
  showStandings(view);
  showToggle();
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
    const next = new Race(link, bots, lang);
    const lineup = next.lineup();
    for (const { name, isGuest } of lineup.racers) if (isGuest) enterBot(name);
    owed = undefined;
    await lineUp(next);
    offerSolvers(lineup, bots);
    fillForm(lineup);
    offerLink(lineup);
    if (remember) history.replaceState(null, '', hereWith(lineup.link));
    setRunning(run);
    tell('');
    show();
  }).catch((error) => {
    if (error instanceof LoadError) owed = link;
    tell(describeFailure(error, say('noDownload')));
    // A seed that is refused stays, to be mended.
    if (race) fillForm({ ...race.lineup(), seed: seed.value });
  });
}

/** @param {string} link */
function follow(link) {
  if (!NAMES_A_RACE.test(link)) return;
  arena.scrollIntoView({ behavior: 'instant' });
  open(link, { run: !prefersCalm(), remember: true });
}

/** @param {boolean} run */
function startOrPause(run) {
  if (!race) return open(owed ?? FIRST_RACE, { run: true });
  if (run && seed.value.trim() !== race.lineup().seed) return followForm({ run });
  if (race.isOver()) return open(race.lineup().link, { run: true });
  setRunning(run);
  return showToggle();
}

/** Until the wasm has come, the fields name no solver. */
function followForm({ run = isRunning, keepSeed = true } = {}) {
  if (isLoaded()) open(readForm(keepSeed), { run, remember: true });
}

export function openArena() {
  translate(arena);
  open(FIRST_RACE, { run: false });
  follow(location.hash);

  lanes.addEventListener('move', show);
  // Unlike `hashchange`, this also comes when the address is entered again unchanged.
  addEventListener('popstate', () => follow(location.hash));
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!NAMES_A_RACE.test(text)) return;
    event.preventDefault();
    follow(text);
  });
  form.onchange = ({ target }) => {
    if (target !== speed) followForm();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    followForm({ run: true });
  };
  // A click that leaves the seed field comes just after the race on that seed was asked for.
  toggle.onclick = () => opening.then(startOrPause.bind(null, !isRunning));
  findButton('shuffle').onclick = () => followForm({ keepSeed: false });
  findButton('dismiss').onclick = () => tell('');
  // A lane is too small for a message.
  arena.addEventListener('coil-error', (event) => {
    event.preventDefault();
    if (race) tell(event.detail.message);
  });
}
