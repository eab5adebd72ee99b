// embed.html: one element that shows the game in the frame's own address.

import 'coil-snake';

const game = document.createElement('coil-snake');
const follow = () => game.setAttribute('link', location.search + location.hash);

document.documentElement.lang = navigator.language;
follow();
addEventListener('hashchange', follow);
document.querySelector('main')?.replaceChildren(game);

// On a post Space scrolls, but this page cannot. A person's game hears the key itself.
addEventListener('keydown', (event) => {
  const onBoard = !(/** @type {Element} */ (event.composedPath()[0]).matches('button, select'));
  if (event.key !== ' ' || event.repeat || event.defaultPrevented || !onBoard) return;
  event.preventDefault();
  game.ready.then(() => {
    const { phase, personal } = game.status();
    if (phase === 'running') game.pause();
    else if (phase !== 'over' || !personal) game.play();
  }, () => {});
});
