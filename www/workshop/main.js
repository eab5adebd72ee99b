// workshop.html: joins the editor, the board, the test and the address.

import { loadCore } from '../base/core.js';
import { messageOf, prefersCalm, update } from '../base/dom.js';
import { LANGUAGES, translate } from '../base/language.js';
import { find, findButton } from '../site/find.js';
import { notify } from '../site/notice.js';
import { remember } from '../site/settings.js';
import { refusals } from '../site/store.js';
import { bot, desk, editor, openChoice, openLinked, release, save } from './desk.js';
import { readBoard, readBot, writeLink } from './link.js';
import { showRanking, startTest, test } from './ranking.js';
import { boardParams, setUpBoard, showBoard } from './setup.js';
import { offerLink } from './share.js';
import { setUpShelf, showShelf } from './shelf.js';
import { element, showStage, stage, stageBot, stageNobody, stageWorst, staged } from './stage.js';
import { language, say } from './words.js';

const OPPONENTS = ['greedy', 'lookahead', 'planner'];

const [held, state] = ['held', 'state'].map((id) => find(id, HTMLElement));
const [mistake, switcher] = ['mistake', 'language'].map(findButton);

const isSaved = () => bot.origin === 'saved' && refusals.tables.size === 0;

function showState() {
  const isEdited = staged.source !== undefined && staged.source !== bot.source;
  update(held, { hidden: !bot.held });
  update(state, { textContent: [isSaved() && say('saved'), isEdited && say('edited')].filter(Boolean).join(' ') });
  update(mistake, { hidden: !staged.mistake, textContent: staged.mistake?.message ?? '' });
}

function showLanguage() {
  const next = LANGUAGES[(LANGUAGES.findIndex(({ tag }) => tag === language()) + 1) % LANGUAGES.length];
  document.documentElement.lang = element.lang = language();
  Object.assign(switcher, { lang: next.tag, textContent: next.name });
  translate(document.documentElement, say);
  editor.translate();
  showBoard();
}

/** Puts the open bot on the board, unless the reader has yet to agree to it. */
function restage() {
  if (bot.held) stageNobody(boardParams());
  else stageBot(bot, boardParams(), !prefersCalm());
}

/** A board that is out of sight does not play. */
const showBoardItself = () => element.scrollIntoView({ block: 'nearest' });

function run() {
  release();
  stageBot(bot, boardParams(), true);
  showBoardItself();
}

const forgetAddress = () => location.hash && history.replaceState(null, '', location.pathname + location.search);
const complain = (/** @type {unknown} */ error) => void notify(messageOf(error));

/** A link may hold a bot, a board or both. A part that is bad leaves what was there. */
async function followAddress() {
  const link = location.hash;
  notify();
  const linked = await readBot(link).catch(complain);
  const board = link && await loadCore().then(() => readBoard(link)).catch(complain);
  if (link !== location.hash) return;
  if (board) showBoard(board);
  if (linked) openLinked(linked);
  else openChoice();
  restage();
}

desk.addEventListener('change', () => {
  // The address names a link's bot only for as long as that is what the editor holds.
  if (bot.origin !== 'link' && /code(=|%3D)/i.test(location.hash)) forgetAddress();
  showShelf();
  showState();
  showRanking();
});
stage.addEventListener('change', () => {
  editor.mark(staged.mistake?.source === bot.source ? staged.mistake.line : undefined);
  showState();
});
refusals.addEventListener('change', showState);
setUpShelf(restage);
setUpBoard(() => {
  if (bot.origin !== 'link') forgetAddress();
  restage();
});

findButton('run').onclick = run;
findButton('agree').onclick = () => {
  run();
  findButton('run').focus({ preventScroll: true });
};
findButton('test').onclick = () => {
  release();
  if (staged.source !== bot.source) restage();
  startTest(bot, boardParams()).catch(complain);
};
findButton('worst').onclick = () => {
  if (test?.report?.worst) stageWorst(test.bot, test.report.worst);
  showBoardItself();
};
findButton('race').onclick = () => {
  // The arena finds a bot among the saved ones.
  save({ held: undefined });
  if (isSaved()) location.assign(`article.html#arena=${[bot.name, ...OPPONENTS]}&${boardParams()}`);
  else notify(say('cannotRace'));
};
findButton('share').onclick = async () => offerLink(await writeLink(bot, boardParams()));
mistake.onclick = () => staged.mistake && editor.goTo(staged.mistake.line);
switcher.onclick = () => {
  remember('language', switcher.lang);
  showLanguage();
  if (bot.origin.startsWith('starter')) {
    openChoice(bot.origin);
    restage();
  }
  for (const show of [showShelf, showState, showRanking, showStage]) show();
};
addEventListener('keydown', (event) => {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.repeat) return;
  event.preventDefault();
  run();
});
addEventListener('hashchange', followAddress);

showLanguage();
followAddress();
