// The game page: joins the element, the menu, sound and the profile.

import { isLoaded, levelFileLink } from '../base/core.js';
import { digitOf } from '../base/keys.js';
import { today } from '../site/dates.js';
import { takeFiles } from '../site/files.js';
import { findButton } from '../site/find.js';
import { closeBanner, complain, notify } from '../site/notice.js';
import { onChangeOf, profile } from '../site/profile.js';
import { onSettings, remember, setting } from '../site/settings.js';
import { noteStart } from '../site/started.js';
import '../site/steady-fields.js';
import { followLanguage } from '../site/switcher.js';
import { language, say } from '../site/words.js';
import { showDailyGame } from './daily/game.js';
import { showDailyMenu } from './daily/main.js';
import { stayAwake, vibrate } from './device.js';
import { begin, choose, element, screens, showMenu, status, tell } from './game.js';
import { showLadder, showLevel } from './ladder.js';
import { chooseMode, form, listPlayers, restoreForm } from './menu.js';
import { showShelf } from './shelf.js';
import { allowSound, isMuted, playEnding, playMeal, playMusic } from './sound.js';
import { showToolbar } from './toolbar.js';

/** Faster than this, a sound for each meal would be noise. */
const FASTEST_HEARD = 200;
/** Safari ends a composition before it sends its Enter, and marks that key only by this code. */
const COMPOSING = 229;
const MODES = 4;
const TYPED_IN = 'textarea, input:not([type=radio], [type=checkbox])';
/** A timer set for midnight would miss it on a device that sleeps or travels. */
const LOOK_AT_CLOCK_MS = 1000;

const mute = findButton('mute');
let date = today();
/**
 * As the profile last gave it.
 * @type {import('../generated/profile.d.ts').MenuView | undefined}
 */
let menu;

function showGame() {
  const game = (status && profile?.game(language())) || undefined;
  showToolbar(game);
  showLevel(game?.level);
  showDailyGame(game?.daily);
  const running = status?.phase === 'running' && !document.hidden;
  playMusic(running && setting('music') !== '');
  stayAwake(running && status?.role !== 'steering');
}

function show() {
  showGame();
  if (status) return;
  menu = profile?.menu(language()) ?? menu;
  if (menu) showShelf(menu);
  showLadder(menu?.stars);
  showDailyMenu(menu);
}

/** @param {string} text A link, a saved game or a level file. */
const openText = (text) => choose(() => ({ text: levelFileLink(text, language()) ?? text }));

function followClock() {
  if (date === today()) return;
  tell({ browsed: (date = today()) });
  showGame();
}

function showSettings() {
  mute.ariaPressed = `${isMuted()}`;
  restoreForm();
  showGame();
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { key, repeat } = event;
  const target = /** @type {Element} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
  if (!target.matches(TYPED_IN)) document.body.classList.add('typing');
  const composing = event.isComposing || event.keyCode === COMPOSING;
  const digit = digitOf(event);
  if (key === 'Escape') {
    if (!repeat && !composing && !closeBanner() && status) choose('menu');
  } else if (status) {
    // The element hears the game's keys.
  } else if (digit >= 1 && digit <= MODES && !target.matches(`select, ${TYPED_IN}`)) {
    chooseMode(digit - 1);
  } else if (key === 'Enter' && !composing && !target.matches('button, a, summary')) {
    event.preventDefault();
    if (!repeat) form.requestSubmit();
  }
}

// The first game of all shows that the core has come, however many tries that took.
element.addEventListener('coil-start', begin, { once: true });
element.addEventListener('coil-change', () => status && showGame());
element.addEventListener('coil-eat', ({ detail }) => {
  if (status && status.rate <= FASTEST_HEARD) playMeal(detail.score);
  vibrate(12);
});
element.addEventListener('coil-end', ({ detail: { outcome } }) => {
  if (status) playEnding(outcome);
  vibrate(outcome === 'won' ? [20, 60, 20, 60, 40] : 70);
});
element.addEventListener('coil-error', (event) => {
  event.preventDefault();
  notify(event.detail.message);
});

mute.onclick = () => {
  remember('muted', isMuted() ? '' : 'on');
  allowSound();
  showSettings();
};
takeFiles('open', { megabytes: 16, tooBig: () => notify(say('bigFile')), open: openText });
addEventListener('paste', ({ target, clipboardData }) => {
  if (!(/** @type {Element} */ (target).matches(TYPED_IN))) openText(clipboardData?.getData('text') ?? '');
});
addEventListener('keydown', pressKey, true);
for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, () => navigator.userActivation.isActive && allowSound(), true);
document.addEventListener('visibilitychange', showGame);
screens.addEventListener('ready', listPlayers);
screens.addEventListener('change', show);
onChangeOf(['game', 'best', 'daily', 'own'], show);
onSettings(showSettings);
setInterval(followClock, LOOK_AT_CLOCK_MS);

followLanguage(say, () => {
  element.lang = language();
  notify();
  if (isLoaded()) listPlayers();
  show();
});
showSettings();
if (!location.search && !location.hash && !history.state?.scene) showMenu();
begin().catch((error) => {
  showMenu();
  complain(error);
});
noteStart();
