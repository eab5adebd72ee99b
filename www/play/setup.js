// The sheet before a game. Its fields become a link.

import { isLoaded, solvers, sprintLink, writeLink } from '../base/core.js';
import { create, update } from '../base/dom.js';
import { MOST_PAIRS } from '../generated/constants.js';
import { find, findButton } from '../site/find.js';
import { setting } from '../site/settings.js';
import { sayTwists } from '../site/twists.js';
import { language, list, say, sayName } from '../site/words.js';
import { fieldsOf, labelOf, readFields, restoreFields, set, valueOf } from './fields.js';
import { choose } from './game.js';
import { closeSheets } from './sheets.js';
import { chosenSize, showSizes, sized } from './size.js';
import { suitsTwists, twistsOf } from './twists.js';

export const form = find('choices', HTMLFormElement);
const [players, ghosts] = ['player', 'ghost'].map((id) => find(id, HTMLSelectElement));
const ownFoods = find('foods', HTMLInputElement);
/** The twists that the lists of solvers are for. */
let listedFor = '';

/** @param {string} name */
const tilesOf = (name) => fieldsOf(form).filter((field) => field.name === name);

/** @param {Record<string, string>} fields With portals, a tile's count is of pairs, and the largest gives as many as there can be. */
function foodsOf(fields) {
  const isTiles = tilesOf('foods').slice(0, -1).some(({ value }) => value === fields.foods);
  return isTiles && twistsOf(fields).includes('portal') ? `${Math.min(Number(fields.foods), MOST_PAIRS)}` : fields.foods;
}

/** The last tile stands for any count that has none. */
function showFoods() {
  const [tiles, count] = [tilesOf('foods'), setting('foods')?.trim() || '1'];
  const own = /** @type {HTMLInputElement} */ (tiles.pop());
  const tile = tiles.find(({ value }) => value === count) ?? Object.assign(own, { value: count });
  tile.checked = true;
  const label = /** @type {HTMLElement} */ (own.parentElement);
  [label.hidden, /** @type {Element} */ (label.lastElementChild).textContent] = [!own.value, own.value];
  const fields = readFields(form);
  for (const { value, parentElement } of tiles) update(/** @type {Element} */ (parentElement?.lastElementChild), { textContent: foodsOf({ ...fields, foods: value }) });
  if (document.activeElement !== ownFoods) ownFoods.value = tile === own ? count : '';
}

/** Shows the stored choices, and the fields that go with them. */
export function showSetup() {
  restoreFields();
  if (isLoaded() && listedFor !== twistsOf(readFields(form)).join()) {
    listPlayers();
    restoreFields();
  }
  showSizes();
  showFoods();
  const fields = readFields(form);
  const [{ choice }, foods, twists] = [fields, foodsOf(fields), twistsOf(fields)];
  const [isAuto, isSprint] = [choice === 'auto', choice === 'sprint'];
  form.dataset.choice = choice;
  update(find('twists', HTMLElement), { hidden: !suitsTwists(fields) });
  // An earlier release offered one more pace.
  for (const tile of document.querySelectorAll('label')) if (tile.matches(':has([name=pace]:checked)')) tile.hidden = false;
  update(find('hint', HTMLElement), { textContent: isAuto && twists.length > 0 ? say('twistedAutoHint') : sayName(`${choice}Hint`) });
  const amount = !isSprint && foods !== '1' && say(twists.includes('portal') ? 'pairCount' : 'foodCount', foods);
  const parts = [labelOf(form, 'choice'), sayTwists(twists), !isSprint && labelOf(form, 'board'), labelOf(form, isAuto ? 'speed' : 'pace'), amount];
  update(find('chosen', HTMLElement), { textContent: list(...parts) });
  find('summary', HTMLElement).textContent = players.selectedOptions[0]?.title ?? '';
  for (const group of form.querySelectorAll(/** @type {'div'} */ ('[data-solver]'))) group.hidden = group.dataset.solver !== players.value;
}

/** @param {ReturnType<typeof solvers>[number]['options'][number]} option */
function fieldFor({ name, summary, values, default: usual, isSwitch }) {
  const label = sayName(name, summary);
  if (isSwitch) return [create('label', { className: 'wide switch' }, create('input', { type: 'checkbox', name }), ` ${label}`)];
  const choices = values.map((value) => new Option(sayName(value), value, false, value === usual));
  return [create('label', { htmlFor: name }, label), create('select', { id: name, name }, ...choices)];
}

/** Lists the solvers that suit the twists, and their options, in the page's language. The core must have loaded. */
export function listPlayers() {
  listedFor = twistsOf(readFields(form)).join();
  const [all, ghost] = [solvers(listedFor, language()), ghosts.value];
  players.replaceChildren(...all.map(({ name, summary }) => create('option', { title: summary }, name)));
  players.selectedIndex = all.length - 1;
  ghosts.replaceChildren(...[...ghosts.options].slice(0, 2), ...all.map(({ name }) => new Option(name)));
  ghosts.value = ghost;
  // A solver that cannot play these twists gives way to the strongest that can.
  if (ghosts.selectedIndex < 0) ghosts.value = players.value;
  find('tuning', HTMLElement).replaceChildren(...all.map(({ name, options }) => {
    const group = create('div', {}, ...options.flatMap(fieldFor));
    group.dataset.solver = name;
    return group;
  }));
}

/** @param {number} index Past the last mode, it does nothing. */
export function chooseMode(index) {
  const radio = tilesOf('choice')[index];
  radio?.click();
  radio?.focus();
}

/** @type {(choice: string) => import('../generated/profile.d.ts').Choice} */
function choiceOf(choice) {
  const fields = readFields(form);
  const { seed, pace, ghost, player, mode, speed } = fields;
  const twists = suitsTwists({ choice, mode }) ? twistsOf(fields).join() : '';
  const board = { size: chosenSize(), foods: twists ? foodsOf(fields) : fields.foods, twists };
  if (choice === 'auto') {
    const tuning = fieldsOf(form).filter((field) => field.closest('#tuning > :not([hidden])')).map((field) => [field.name, valueOf(field)]);
    return { link: writeLink('', { ...board, seed: seed.trim(), mode, player, ...Object.fromEntries(tuning), speed }) };
  }
  const game = choice === 'sprint' ? sprintLink(pace) : writeLink('', { ...board, mode: choice, speed: pace });
  const link = writeLink(game, { seed: seed.trim(), ...(ghost && ghost !== 'best' && { player: ghost, race: true }) });
  return ghost === 'best' ? { bestOn: link } : { link };
}

/** @param {string} choice */
function start(choice) {
  // What is wrong with a field is told on the page.
  closeSheets();
  choose(() => sized().then(() => choiceOf(choice)));
}

form.onsubmit = (event) => {
  event.preventDefault();
  start(readFields(form).choice);
};
findButton('watch').onclick = () => start('auto');
ownFoods.oninput = () => set('foods', ownFoods.value);
