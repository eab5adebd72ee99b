// workshop.html: joins the editor, the board, the test and the address.

import { Gauntlet, Trial, holdsBot, solvers, writeLink } from '../base/core.js';
import { prefersCalm, update } from '../base/dom.js';
import { pageLink } from '../base/pages.js';
import { hereWith } from '../site/address.js';
import { find, findButton } from '../site/find.js';
import { showIcons } from '../site/icons.js';
import { complain, notify } from '../site/notice.js';
import { loadProfile, on, storage } from '../site/profile.js';
import { atLine } from '../site/sandbox/sandbox.js';
import { noteStart } from '../site/started.js';
import '../site/steady-fields.js';
import { followLanguage } from '../site/switcher.js';
import { noteChosen } from './chosen.js';
import { bot, desk, editor, openChoice, openLinked, release, save } from './desk.js';
import { offerLink, readBot } from './link.js';
import { showRanking, startTest, test } from './ranking.js';
import { boardLink, bringRival, chosenTwists, setUpBoard, showBoard } from './setup.js';
import { setUpShelf, showShelf } from './shelf.js';
import { element, showStage, stage, stageBot, stageTested, staged } from './stage.js';
import { language, say } from './words.js';

const OPPONENTS = ['greedy', 'lookahead', 'planner'];

const [held, state, bench] = ['held', 'state', 'desk'].map((id) => find(id, HTMLElement));
const mistake = findButton('mistake');

function showState() {
  const isSaved = bot.origin === 'saved' && !storage.refuses;
  const isEdited = staged.source !== undefined && staged.source !== bot.source;
  update(held, { hidden: !bot.held });
  update(state, { textContent: [isSaved && say('saved'), isEdited && say('edited')].filter(Boolean).join(' ') });
  const [exception = '', line] = [staged.mistake?.exception, editor.markedLine];
  update(mistake, { hidden: !staged.mistake, textContent: line ? atLine(line, exception) : exception });
}

function showLanguage() {
  element.lang = language();
  editor.translate();
  if (!bot.name) return;
  showBoard();
  if (bot.origin.startsWith('starter')) {
    openChoice(bot.origin);
    restage();
  }
  for (const show of [showShelf, showState, showRanking, showStage]) show();
}

const restage = () => stageBot(bot, boardLink(), !prefersCalm());

/** Runs the editor's code on the game that is open. */
const rerun = (playing = true) => stageBot(bot, boardLink(), playing, staged.tested);
/** A board that is out of sight does not play. */
const showBoardItself = () => element.scrollIntoView({ block: 'nearest' });

/** The board stays chosen, though it came with the link. */
function forgetAddress() {
  if (!location.hash) return;
  history.replaceState(history.state, '', hereWith(''));
  noteChosen('workshopBoard', boardLink());
}

/**
 * Agrees to the open bot, and acts once the page has opened. A link's bot that comes meanwhile is still held.
 * @param {() => unknown} action
 */
function agreeTo(action) {
  release();
  opened.then(() => bot.held || action()).catch(complain);
}

function run() {
  agreeTo(() => rerun());
  showBoardItself();
}

/** @type {(game: import('../generated/runner.d.ts').TrialGame | null | undefined, caption: import('./stage.js').Tested['caption']) => void} */
function openTested(game, caption) {
  if (test && game) stageTested(test.bot, game, caption);
  showBoardItself();
}

/** The board itself says that a download has failed, and offers to try again. */
const awaitRetry = () => new Promise((resolve) => element.addEventListener('coil-start', resolve, { once: true })).then(loadProfile);

/** A link may hold a bot, a board or both. A part that is bad leaves what was there. */
async function followAddress() {
  const link = location.hash;
  notify();
  await loadProfile().catch(awaitRetry);
  showBoard(link);
  const linked = await readBot(link).catch(complain);
  if (link !== location.hash) return;
  if (linked) openLinked(linked);
  else openChoice();
  bench.inert = false;
  restage();
}

desk.addEventListener('change', () => {
  // The address names a link's bot only for as long as that is what the editor holds.
  if (bot.origin !== 'link' && holdsBot(location.hash)) forgetAddress();
  showShelf();
  showState();
  showRanking();
});
stage.addEventListener('change', () => {
  editor.mark({ source: staged.source, line: staged.mistake?.line });
  showState();
});
// The restart that asks for it is still under way.
stage.addEventListener('again', () => queueMicrotask(rerun));
on('warn', showState);
setUpShelf(() => {
  if (bot.origin === 'starter/fighter') bringRival();
  restage();
});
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
  if (staged.source !== bot.source) rerun(!prefersCalm());
  return startTest();
});
findButton('worst').onclick = () => test?.trial instanceof Trial && openTested(test.trial.worstGame(), 'worstCaption');
find('standings', HTMLElement).onclick = ({ target }) => {
  if (target instanceof HTMLButtonElement && test?.trial instanceof Gauntlet) openTested(test.trial.lostGame(target.value), 'lostCaption');
};
findButton('faulty').onclick = () => openTested(test?.trial.faultyGame(), 'faultyCaption');
findButton('back-to-board').onclick = () => {
  restage();
  element.focus({ preventScroll: true });
};
findButton('race').onclick = () => agreeTo(() => {
  // The arena finds a bot among the saved ones.
  save();
  if (storage.refuses && !storage.holds) {
    notify(say('cannotRace'));
    on('warn', () => notify(), { once: true });
  } else {
    const opponents = chosenTwists() ? solvers(chosenTwists(), language()).map(({ name }) => name) : OPPONENTS;
    location.assign(pageLink(writeLink(boardLink(), { arena: [bot.name, ...opponents].join() }), 'article.html'));
  }
});
findButton('share').onclick = () => opened.then(() => offerLink(bot, boardLink()));
mistake.onclick = () => editor.goToMark();
addEventListener('keydown', (event) => {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.repeat) return;
  event.preventDefault();
  run();
});
addEventListener('hashchange', followAddress);

// Until the bots have been read, typing would have nowhere to go.
bench.inert = true;
showIcons();
followLanguage(say, showLanguage);
const opened = followAddress();
noteStart();
