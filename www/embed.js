// embed.html: one element that shows the game in the frame's own address.

import 'coil-snake';

const game = document.createElement('coil-snake');
const follow = () => game.setAttribute('link', location.search + location.hash);

document.documentElement.lang = navigator.language;
follow();
addEventListener('hashchange', follow);
document.querySelector('main')?.replaceChildren(game);
