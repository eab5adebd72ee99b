// Links in the prose that take a board to the moment that they describe.

import { loadCore, readMoment } from '../base/core.js';

/** A link names its board by `href`, and its moment by `data-moment`. */
export function linkMoments() {
  for (const figure of document.querySelectorAll('figure.step')) {
    const board = /** @type {import('coil-snake').CoilSnake} */ (figure.querySelector('coil-snake'));
    const links = [...document.querySelectorAll('a')].filter(({ hash }) => hash === `#${figure.id}`);

    /** @param {HTMLAnchorElement} [current] */
    const mark = (current) => links.forEach((link) => (link.ariaCurrent = link === current ? 'true' : null));
    /** @param {HTMLAnchorElement} link */
    const show = (link) => {
      mark(link);
      // The reader may have put the thinking away, or chosen another speed.
      board.setAttribute('overlay', '');
      board.setAttribute('speed', board.getAttribute('speed') ?? '');
      // The board itself shows a failure, and offers to try again.
      const showAgain = () => board.addEventListener('coil-start', () => show(link), { once: true });
      loadCore().then(() => {
        const [params, plays] = readMoment(link.dataset.moment ?? '');
        board.load(params).catch(() => {});
        if (plays) board.play();
      }, showAgain);
    };

    for (const link of links) {
      link.onclick = (event) => {
        event.preventDefault();
        show(link);
        figure.scrollIntoView({ block: 'nearest' });
      };
    }
    // Once the reader works the board, it no longer shows what a link says.
    board.onpointerdown = board.onkeydown = () => mark();
    show(links[0]);
  }
}
