// records.html: shows what is stored, and follows the language and the other tabs.

import { isLoaded } from '../base/core.js';
import { create } from '../base/dom.js';
import { LANGUAGES, figure, translate } from '../base/language.js';
import { streak } from '../site/days.js';
import { find, findButton } from '../site/find.js';
import { LEVELS, starsOf } from '../site/levels.js';
import { migrate } from '../site/migrate.js';
import { closeBanner, notify } from '../site/notice.js';
import { saves } from '../site/saves.js';
import { remember } from '../site/settings.js';
import { language } from '../site/words.js';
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
