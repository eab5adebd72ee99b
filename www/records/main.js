// records.html: shows what is stored, and follows the language and the other tabs.

import { streak } from '../page/daily/days.js';
import { LEVELS, starsOf } from '../page/levels.js';
import { migrate } from '../page/migrate.js';
import { closeBanner, notify } from '../page/notice.js';
import { saves } from '../page/saves.js';
import { remember } from '../page/settings.js';
import { language } from '../page/words.js';
import { isLoaded } from '../shared/core.js';
import { create } from '../shared/dom.js';
import { find, findButton } from '../shared/find.js';
import { LANGUAGES, figure, translate } from '../shared/language.js';
import { showChart } from './chart.js';
import { bestRows, dayRows, levelRows, recentRows } from './lists.js';
import { showRows } from './rows.js';
import { setUpTransfer } from './transfer.js';
import { say } from './words.js';

const switcher = findButton('language');

function showRecords() {
  const games = saves.all().sort(([, a], [, b]) => b.time - a.time);
  const { current, longest } = streak();
  find('totals', HTMLElement).replaceChildren(...[
    { count: games.length, label: say('gamesKept', games.length) },
    { count: LEVELS.reduce((sum, level) => sum + starsOf(level), 0), label: say('starsOf', 3 * LEVELS.length) },
    { count: current, label: longest > current ? `${say('streak')}\n${say('longest', longest)}` : say('streak') },
  ].map(({ count, label }) => create('div', {}, create('dt', {}, label), create('dd', {}, figure(count)))));

  const lists = Object.entries({ bests: bestRows(), days: dayRows(), levels: levelRows(), recent: recentRows(games) });
  for (const [id, rows] of lists) showRows(id, rows);
  showChart(games.map(([, save]) => save));
  find('empty', HTMLElement).hidden = lists.some(([, rows]) => rows.length > 0);
  find('records', HTMLElement).hidden = false;
}

function showStored() {
  const other = LANGUAGES.at(LANGUAGES.findIndex(({ tag }) => tag === language()) + 1) ?? LANGUAGES[0];
  Object.assign(switcher, { lang: other.tag, textContent: other.name });
  Object.assign(document, { title: `${say('title')} · Coil` }).documentElement.lang = language();
  translate(document.body, say);
  if (isLoaded()) showRecords();
}

switcher.onclick = () => {
  remember('language', switcher.lang);
  showStored();
};
addEventListener('keydown', ({ key }) => key === 'Escape' && closeBanner());
for (const type of ['storage', 'pageshow']) addEventListener(type, showStored);

showStored();
migrate().then(() => {
  if (!isLoaded()) return notify(say('noCore'));
  setUpTransfer(showStored);
  return showStored();
});
