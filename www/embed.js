// embed.html: one element that shows the game or the race in the frame's own address.

import 'coil-snake';
import { namesARace } from './base/pages.js';

const [game, race] = [document.createElement('coil-snake'), document.createElement('coil-race')];

function follow() {
  const link = location.search + location.hash;
  const shown = namesARace(link) ? race : game;
  shown.link = link;
  if (!shown.isConnected) document.querySelector('main')?.replaceChildren(shown);
}

document.documentElement.lang = navigator.language;
follow();
addEventListener('hashchange', follow);

// On a post Space scrolls, but this page cannot. A person's game hears the key itself.
addEventListener('keydown', (event) => {
  const onBoard = !(/** @type {Element} */ (event.composedPath()[0]).matches('button, select'));
  if (event.key !== ' ' || event.repeat || event.defaultPrevented || !onBoard) return;
  event.preventDefault();
  const shown = race.isConnected ? race : game;
  shown.ready.then(() => {
    const status = shown.status();
    if (status.phase === 'running') shown.pause();
    else if (status.phase !== 'over' || !('personal' in status && status.personal)) shown.play();
  }, () => {});
});
