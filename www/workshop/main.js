// workshop.html: joins the editor, the board, the test and the address.

import { holdsBot, isLoaded, loadCore, writeLink } from '../base/core.js';
import { messageOf, prefersCalm, update } from '../base/dom.js';
import { pageLink } from '../base/download.js';
import { LANGUAGES, translate } from '../base/language.js';
import { find, findButton } from '../site/find.js';
import { notify } from '../site/notice.js';
import { remember } from '../site/settings.js';
import { refusals } from '../site/store.js';
import { bot, desk, editor, openChoice, openLinked, release, save } from './desk.js';
import { offerLink, readBot } from './link.js';
import { showRanking, startTest, test } from './ranking.js';
import { boardLink, setUpBoard, showBoard } from './setup.js';
import { setUpShelf, showShelf } from './shelf.js';
import { element, showStage, stage, stageBot, stageWorst, staged } from './stage.js';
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
  if (isLoaded()) showBoard();
}

/** Until the wasm has come, the fields name no board. */
function restage(playing = !prefersCalm()) {
  if (isLoaded()) stageBot(bot, boardLink(), playing);
}

/** A board that is out of sight does not play. */
const showBoardItself = () => element.scrollIntoView({ block: 'nearest' });
const forgetAddress = () => location.hash && history.replaceState(null, '', location.pathname + location.search);
const complain = (/** @type {unknown} */ error) => void notify(messageOf(error));

/**
 * Agrees to the open bot, and acts once the page has opened. A link's bot that comes meanwhile is still held.
 * @param {() => unknown} action
 */
function agreeTo(action) {
  release();
  opened.then(() => bot.held || action()).catch(complain);
}

function run() {
  agreeTo(() => restage(true));
  showBoardItself();
}

/** The board itself says that a download has failed, and offers to try again. */
function awaitRetry() {
  if (!bot.name) openChoice();
  return new Promise((resolve) => element.addEventListener('coil-start', resolve, { once: true }));
}

/** A link may hold a bot, a board or both. A part that is bad leaves what was there. */
async function followAddress() {
  const link = location.hash;
  notify();
  if (!link) openChoice();
  await loadCore().catch(awaitRetry);
  showBoard(link);
  const linked = await readBot(link).catch(complain);
  if (link !== location.hash) return;
  if (linked) openLinked(linked);
  else if (link) openChoice();
  restage();
}

desk.addEventListener('change', () => {
  // The address names a link's bot only for as long as that is what the editor holds.
  if (bot.origin !== 'link' && isLoaded() && holdsBot(location.hash)) forgetAddress();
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
findButton('test').onclick = () => agreeTo(() => {
  if (staged.source !== bot.source) restage();
  return startTest();
});
findButton('worst').onclick = () => {
  const worst = test?.trial.worstGame();
  if (test && worst) stageWorst(test.bot, worst);
  showBoardItself();
};
findButton('race').onclick = () => agreeTo(() => {
  // The arena finds a bot among the saved ones.
  save();
  if (isSaved()) location.assign(pageLink(writeLink(boardLink(), { arena: [bot.name, ...OPPONENTS].join() }), 'article.html'));
  else notify(say('cannotRace'));
});
findButton('share').onclick = () => opened.then(() => offerLink(bot, boardLink()));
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
const opened = followAddress();
