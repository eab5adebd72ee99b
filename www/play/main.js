// The game page: joins the element, the home screen and its sheets, sound and the profile.

import { isLoaded, levelFileLink } from '../base/core.js';
import '../site/backdrop.js';
import { today } from '../site/dates.js';
import { takeFiles } from '../site/files.js';
import { findButton } from '../site/find.js';
import { showIcon, showIcons } from '../site/icons.js';
import { complain, notify } from '../site/notice.js';
import { onChangeOf, profile } from '../site/profile.js';
import { onSettings, setting } from '../site/settings.js';
import { noteStart } from '../site/started.js';
import '../site/steady-fields.js';
import { followLanguage } from '../site/switcher.js';
import { language, say } from '../site/words.js';
import { showDaily } from './daily/main.js';
import { stayAwake, vibrate } from './device.js';
import { showEnding } from './ending.js';
import { set, settings } from './fields.js';
import { begin, choose, element, screens, showMenu, status, tell } from './game.js';
import { showInvite } from './invite.js';
import { TYPED_IN } from './keys.js';
import { showLadder } from './ladder.js';
import { showLooks, wear } from './looks.js';
import { showPad, showPadSetting } from './pad.js';
import { listPlayers, showSetup } from './setup.js';
import { sheets } from './sheets.js';
import { showShelf } from './shelf.js';
import { sized } from './size.js';
import { allowSound, isMuted, playEnding, playMeal, playMusic, playPress } from './sound.js';
import { drawThumbnails } from './thumbnails.js';
import { showToolbar } from './toolbar.js';
import { showVersus } from './versus.js';

/** Faster than this, a sound for each meal would be noise. */
const FASTEST_HEARD = 200;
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
  showEnding(game);
  showInvite(game?.challenge);
  showPad(game);
  wear(game?.look);
  const running = status?.phase === 'running' && !document.hidden;
  playMusic(running && setting('music') !== '');
  stayAwake(running && status?.role !== 'steering');
}

function show() {
  showGame();
  if (status) return;
  menu = profile?.menu(language()) ?? menu;
  if (menu) showShelf(menu);
  showLadder(menu);
  showDaily(menu);
  showVersus(menu?.rivalries);
  drawThumbnails();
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
  showIcon(mute, isMuted() ? 'quiet' : 'loud');
  showSetup();
  showVersus();
  showPadSetting();
  showLooks();
  showGame();
  drawThumbnails();
}

// The first game of all shows that the core has come, however many tries that took.
element.addEventListener('coil-start', begin, { once: true });
element.addEventListener('coil-change', () => status && showGame());
element.addEventListener('coil-eat', ({ detail }) => {
  // A rival's meal is nothing to cheer.
  if (status?.versus?.people && status.versus.players[detail.seat ?? 0] !== 'human') return;
  if (status && status.rate <= FASTEST_HEARD) playMeal(detail.score);
  vibrate(12);
});
element.addEventListener('coil-end', () => {
  const { outcome: own, versus } = element.status();
  // Of two friends, either one's win is cheered.
  const outcome = versus?.people && versus.players[versus.winner ?? -1] === 'human' ? 'won' : own;
  if (status) playEnding(outcome);
  vibrate(outcome === 'won' ? [20, 60, 20, 60, 40] : 70);
});
element.addEventListener('coil-error', (event) => {
  event.preventDefault();
  notify(event.detail.message);
});

mute.onclick = () => {
  set('muted', isMuted() ? '' : '1');
  allowSound();
};
takeFiles('open', { megabytes: 16, tooBig: () => notify(say('bigFile')), open: openText });
addEventListener('paste', ({ target, clipboardData }) => {
  if (!(/** @type {Element} */ (target).matches(TYPED_IN))) openText(clipboardData?.getData('text') ?? '');
});
addEventListener('click', (event) => event.composedPath().some((node) => node instanceof Element && node.matches('button:not(#pad *), .tiles input')) && playPress());
for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, () => navigator.userActivation.isActive && allowSound(), true);
document.addEventListener('visibilitychange', showGame);
screens.addEventListener('ready', () => {
  listPlayers();
  showSettings();
  sized();
});
screens.addEventListener('change', show);
onChangeOf(['game', 'best', 'daily', 'challenge', 'match', 'own'], show);
onSettings(showSettings);
settings.addEventListener('change', showSettings);
sheets.addEventListener('open', showSettings);
matchMedia('(orientation: portrait)').addEventListener('change', showSettings);
setInterval(followClock, LOOK_AT_CLOCK_MS);

showIcons();
followLanguage(say, () => {
  element.lang = language();
  notify();
  if (isLoaded()) listPlayers();
  showSettings();
  show();
});
if (!location.search && !location.hash && !history.state?.scene) showMenu();
begin().catch((error) => {
  showMenu();
  complain(error);
});
noteStart();
