// A bar for the score of each of the last games on one kind of board.

import { Opening } from '../base/core.js';
import { create } from '../base/dom.js';
import { figure } from '../base/language.js';
import { Guests } from '../element/guests.js';
import { find } from '../site/find.js';
import { describe, isOpenEnded } from './categories.js';
import { say } from './words.js';

/** @import { Save } from '../site/saves.js' */
/** @typedef {{ category: string, score: number }} Result */

const MOST_BARS = 30;
/** Each game is played through to judge it, so only the newest are. */
const MOST_JUDGED = 200;

const [section, chart, note] = ['progress', 'chart', 'chart-note'].map((id) => find(id, HTMLElement));
const choice = find('charted', HTMLSelectElement);
const guests = new Guests(() => {}, String);
/** @type {Map<string, Result | undefined>} */
const judged = new Map();

/**
 * What a game offered for a best. One that had help offered nothing.
 * @param {Save['snapshot']} snapshot
 */
function resultOf(snapshot) {
  try {
    const session = Opening.restore({ ...snapshot, ghost: null, lesson: false }, guests, '').advance(Infinity);
    const { category, claim } = session?.status('') ?? {};
    session?.free();
    return category && claim && isOpenEnded(category) ? { category, score: claim.score } : undefined;
  } catch {
    // Opening a damaged game says what is wrong with it.
    return undefined;
  }
}

/** @param {number[]} scores Oldest first. */
function draw(scores) {
  const top = Math.max(...scores);
  chart.replaceChildren(...scores.map((score, place) => {
    const rise = scores.slice(0, place).every((earlier) => earlier < score);
    const bar = create('span', { className: rise ? 'rise' : '', title: figure(score) }, rise && score === top ? create('b', {}, figure(score)) : '');
    bar.style.height = `${(100 * score) / top}%`;
    return bar;
  }));
  Object.assign(chart, { role: 'img', ariaLabel: say('scores', scores.join(', ')) });
  note.textContent = say('chartNote', scores.length, Math.round(scores.reduce((sum, score) => sum + score) / scores.length));
}

/** @param {Save[]} games Newest first. */
export function showChart(games) {
  const results = games.filter(({ about }) => about.ended && !about.player && about.mode !== 'invincible').slice(0, MOST_JUDGED).flatMap(({ snapshot }) => {
    const key = JSON.stringify(snapshot);
    if (!judged.has(key)) judged.set(key, resultOf(snapshot));
    return judged.get(key) ?? [];
  });
  const series = new Map([...Map.groupBy(results, ({ category }) => category)].filter(([, all]) => all.length > 1));
  section.hidden = series.size === 0;
  if (section.hidden) return;
  const chosen = choice.value;
  choice.replaceChildren(...[...series.keys()].map((category) => new Option(describe(category).join(' · '), category, false, category === chosen)));
  const drawChosen = () => draw((series.get(choice.value) ?? []).slice(0, MOST_BARS).map(({ score }) => score).reverse());
  choice.onchange = drawChosen;
  drawChosen();
}
