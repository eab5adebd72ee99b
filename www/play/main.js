// The game page: joins the element, the menu, sound and storage.

import { isLoaded } from '../base/core.js';
import { LANGUAGES, translate } from '../base/language.js';
import { find, findButton } from '../site/find.js';
import { migrate } from '../site/migrate.js';
import { closeBanner, notify } from '../site/notice.js';
import { remember, setting } from '../site/settings.js';
import { language, say } from '../site/words.js';
import { showDailyGame, showDailyMenu } from './daily/main.js';
import { stayAwake, vibrate } from './device.js';
import { current, element, follow, keep } from './game.js';
import { showLadder, showLevel } from './ladder.js';
import { choose, form, listPlayers, restoreForm } from './menu.js';
import { changeGame, followAddress, leaveGame, openFile, openText, screens } from './screens.js';
import { showShelf } from './shelf.js';
import { allowSound, isMuted, playEnding, playMeal, playMusic } from './sound.js';
import { showToolbar } from './toolbar.js';

/** Faster than this, a sound for each meal would be noise. */
const FASTEST_HEARD = 200;
/** Safari ends a composition before it sends its Enter, and marks that key only by this code. */
const COMPOSING = 229;
const TYPED_IN = 'textarea, input:not([type=radio], [type=checkbox])';

const [mute, switcher] = ['mute', 'language'].map(findButton);

function showGame() {
  showToolbar();
  showLevel();
  showDailyGame();
  const { phase, role } = current()?.status ?? {};
  const running = phase === 'running' && !document.hidden;
  playMusic(running && setting('music') !== '');
  stayAwake(running && role !== 'steering');
}

function showMenuLists() {
  if (current()) return;
  showShelf();
  showLadder();
  showDailyMenu();
}

/** Shows all that is stored, which this tab or another may have changed. */
function showStored() {
  if (element.lang !== language()) {
    const next = LANGUAGES[(LANGUAGES.findIndex(({ tag }) => tag === language()) + 1) % LANGUAGES.length];
    document.documentElement.lang = element.lang = language();
    Object.assign(switcher, { lang: next.tag, textContent: next.name });
    translate(document.body, say);
    notify();
    if (isLoaded()) listPlayers();
  }
  mute.ariaPressed = `${isMuted()}`;
  restoreForm();
  showMenuLists();
  showGame();
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { key, code, repeat } = event;
  const target = /** @type {Element} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
  if (!target.matches(TYPED_IN)) document.body.classList.add('typing');
  const composing = event.isComposing || event.keyCode === COMPOSING;
  const digit = /^(?:Digit|Numpad)([1-4])$/.exec(code);
  if (key === 'Escape') {
    if (!repeat && !composing && !closeBanner() && current()) leaveGame();
  } else if (current()) {
    // The element hears the game's keys.
  } else if (digit && !target.matches(`select, ${TYPED_IN}`)) {
    choose(Number(digit[1]) - 1);
  } else if (key === 'Enter' && !composing && !target.matches('button, a, summary')) {
    event.preventDefault();
    if (!repeat) form.requestSubmit();
  }
}

// The first game of all shows that the core has come, however many tries that took.
element.addEventListener('coil-start', () => {
  listPlayers();
  migrate().then(showStored);
}, { once: true });
element.addEventListener('coil-start', changeGame);
element.addEventListener('coil-change', () => {
  follow();
  showGame();
});
element.addEventListener('coil-eat', ({ detail }) => {
  const { status } = current() ?? {};
  if (status && status.rate <= FASTEST_HEARD) playMeal(detail.score);
  vibrate(12);
});
element.addEventListener('coil-end', ({ detail: { outcome } }) => {
  if (current()) playEnding(outcome);
  vibrate(outcome === 'won' ? [20, 60, 20, 60, 40] : 70);
});
element.addEventListener('coil-error', (event) => {
  event.preventDefault();
  notify(event.detail.message);
});
screens.addEventListener('game', showGame);
screens.addEventListener('menu', showStored);

mute.onclick = () => {
  remember('muted', isMuted() ? '' : 'on');
  allowSound();
  showStored();
};
switcher.onclick = () => {
  remember('language', switcher.lang);
  showStored();
};

const picker = find('file', HTMLInputElement);
findButton('open').onclick = () => picker.click();
picker.onchange = () => {
  openFile(picker.files?.[0]);
  picker.value = '';
};
addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
addEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  openFile(file);
});
addEventListener('paste', ({ target, clipboardData }) => {
  if (!(/** @type {Element} */ (target).matches(TYPED_IN))) openText(clipboardData?.getData('text') ?? '');
});

addEventListener('keydown', pressKey, true);
for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, () => navigator.userActivation.isActive && allowSound(), true);
addEventListener('storage', showStored);
addEventListener('popstate', followAddress);
addEventListener('pagehide', () => keep('left'));
addEventListener('blur', () => keep());
document.addEventListener('visibilitychange', () => {
  keep();
  showGame();
});

showStored();
followAddress();
