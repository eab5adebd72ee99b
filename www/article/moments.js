// Links in the prose that take a board to the moment that they describe.

/**
 * A link names its board by `href` and its moment by `data-move`. With `data-play` the game runs on
 * from there, and with `data-seed` it is another game than the board's own.
 */
export function linkMoments() {
  for (const figure of document.querySelectorAll('figure.step')) {
    const board = /** @type {import('coil-snake').CoilSnake} */ (figure.querySelector('coil-snake'));
    const links = [...document.querySelectorAll('a')].filter(({ hash }) => hash === `#${figure.id}`);
    const ownSeed = board.getAttribute('seed') ?? '';

    /** @param {HTMLAnchorElement} [current] */
    const mark = (current) => links.forEach((link) => (link.ariaCurrent = link === current ? 'true' : null));
    /** @param {HTMLAnchorElement} link */
    const show = (link) => {
      const { move, play, seed = ownSeed } = link.dataset;
      board.setAttribute('seed', seed);
      // The reader may have taken the game over, put its thinking away or chosen another speed.
      const speed = board.getAttribute('speed') ?? '';
      board.removeAttribute('speed');
      board.setAttribute('speed', speed);
      board.setAttribute('overlay', '');
      board.pause();
      board.restart();
      board.seek(move === 'last' ? Infinity : Number(move));
      if (play !== undefined) board.play();
      mark(link);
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
