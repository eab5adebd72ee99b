// records.html: shows what is stored, and follows the language and the other tabs.

import { create } from '../base/dom.js';
import { figure } from '../base/language.js';
import '../site/backdrop.js';
import { describeFailure } from '../site/failure.js';
import { find } from '../site/find.js';
import { showIcons } from '../site/icons.js';
import { LEVELS } from '../site/levels.js';
import { closeBanner, notify } from '../site/notice.js';
import { happen, onChangeOf, openProfile, profile } from '../site/profile.js';
import { personalPace } from '../site/settings.js';
import { noteStart } from '../site/started.js';
import { followLanguage } from '../site/switcher.js';
import { language } from '../site/words.js';
import { showCharts } from './chart.js';
import { listsOf } from './lists.js';
import { showRows } from './rows.js';
import { showRisk } from './transfer.js';
import { say } from './words.js';

function show() {
  document.title = `${say('title')} · Coil`;
  const records = profile?.records(personalPace(), language());
  if (!records) return;
  const { gameCount, stars, streak: { current, longest } } = records;
  find('totals', HTMLElement).replaceChildren(...[
    { count: gameCount, label: say('gamesKept', gameCount) },
    { count: stars, label: say('starsOf', 3 * LEVELS.length) },
    { count: current, label: longest > current ? `${say('streak')}\n${say('longest', longest)}` : say('streak') },
  ].map(({ count, label }) => create('div', {}, create('dt', {}, label), create('dd', {}, figure(count)))));

  const lists = Object.entries(listsOf(records));
  for (const [id, rows] of lists) showRows(id, rows);
  showCharts(records.charts);
  const isEmpty = lists.every(([, rows]) => rows.length === 0);
  showRisk(records.mayBeCleared && !isEmpty);
  find('empty', HTMLElement).hidden = !isEmpty;
  find('records', HTMLElement).hidden = false;
}

addEventListener('keydown', ({ key }) => key === 'Escape' && closeBanner());
onChangeOf(['game', 'best', 'daily', 'challenge', 'match', 'own'], show);
showIcons();
followLanguage(say, show);
openProfile().then(() => happen({ tab: 'reviewed' }), (error) => notify(describeFailure(error, say('noCore'))));
noteStart();
