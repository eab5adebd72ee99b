// The game page: joins the element, the menu, sound and storage.

import { update } from '../shared/dom.js';
import { find, findButton } from '../shared/find.js';
import { amendEnding, backstage, countResult, currentId, describeBest, element, isInGame, isPersonal, save, saveSoon, track } from './game.js';
import { choose, form, listPlayers, readForm, showSaves } from './menu.js';
import { notify } from './notice.js';
import { followAddress, leaveGame, openGame, openText, renewAddress, resume, startChosen } from './screens.js';
import { isSharing } from './share.js';
import { allowSound, playEnding, playMeal, playMusic } from './sound.js';
import { todaysLink } from './today.js';
import { offerSolvers, saferSolver, showToolbar } from './toolbar.js';
import { language, say, switchLanguage, translate } from './words.js';

const LARGEST_FILE = 16 * 1024 * 1024;
/** Faster than this, a sound for each meal would be noise. */
const FASTEST_HEARD = 200;

const { stage, view } = backstage;
const pad = find('pad', HTMLElement);
/** @type {object | undefined} */
let shownSession;
let chosen = readForm();

function speak() {
  translate();
  element.lang = language();
  showSaves(resume);
  // The element reports a failure to load.
  listPlayers().then(offerSolvers, () => {});
}

function followGame() {
  playMusic(isInGame() && !!chosen.music && stage.phase === 'running' && !document.hidden);
  if (!isInGame() || stage.opener.progress !== undefined) return;
  if (shownSession !== stage.session) {
    shownSession = stage.session;
    chosen = readForm();
    if (stage.frame?.total === 0) renewAddress();
    track(currentId());
  }
  update(pad, { hidden: !chosen.pad || !isPersonal() });
  showToolbar();
  saveSoon();
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (isSharing() || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = /** @type {Element} */ (event.target);
  if (isInGame()) {
    if (event.key === 'Escape') leaveGame(false);
    else backstage.pressKey(event);
    return;
  }
  const digit = /^(?:Digit|Numpad)([1-4])$/.exec(event.code);
  if (digit && !target.matches('select, input:not([type=radio], [type=checkbox])')) {
    choose(Number(digit[1]) - 1);
  } else if (event.key === 'Enter' && !event.isComposing && !target.matches('button, a, summary')) {
    event.preventDefault();
    if (!event.repeat) form.requestSubmit();
  }
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (file && file.size > LARGEST_FILE) notify(say('bigFile'));
  else if (file) openText(await file.text());
}

view.host = {
  best: describeBest,
  amend: (content) => (content.kind === 'over' && isInGame() ? amendEnding(content, saferSolver()) : content),
  painted: followGame,
};
element.addEventListener('coil-error', ({ detail }) => notify(detail.message));
element.addEventListener('coil-eat', ({ detail }) => {
  if (isInGame() && (stage.frame?.rate ?? 0) <= FASTEST_HEARD) playMeal(detail.score);
});
element.addEventListener('coil-end', ({ detail }) => {
  countResult();
  save();
  if (isInGame()) playEnding(detail.outcome);
});

form.onsubmit = (event) => {
  event.preventDefault();
  startChosen();
};
findButton('today').onclick = () => openGame({ link: todaysLink(readForm().pace) });
findButton('language').onclick = () => {
  switchLanguage();
  speak();
};
pad.querySelectorAll('button').forEach((button, direction) => {
  button.onpointerdown = () => stage.steer(direction);
  // A screen reader clicks without a pointer.
  button.onclick = ({ detail }) => (detail === 0 ? stage.steer(direction) : view.focus());
});

const picker = find('file', HTMLInputElement);
findButton('open').onclick = () => picker.click();
picker.onchange = () => openFile(picker.files?.[0]).finally(() => (picker.value = ''));
addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
addEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  openFile(file);
});
addEventListener('paste', ({ target, clipboardData }) => {
  const typing = /** @type {Element} */ (target).matches('textarea, input:not([type=radio], [type=checkbox])');
  if (!typing) openText(clipboardData?.getData('text') ?? '');
});

addEventListener('keydown', pressKey, true);
for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, () => navigator.userActivation.isActive && allowSound());
addEventListener('popstate', followAddress);
addEventListener('pagehide', save);
document.addEventListener('visibilitychange', () => {
  save();
  followGame();
});

// The page has one theme and one language, whatever a link says.
element.setAttribute('theme', 'auto');
speak();
form.before(element);
followAddress();
