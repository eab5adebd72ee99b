// The element that a snippet would show, and a second, out of sight, that finds where a solver's game ends.

import { writeLink } from '../../base/core.js';
import { create } from '../../base/dom.js';
import { language } from '../../site/words.js';

/** @type {import('coil-snake').CoilSnake | undefined} */
let scout;

/**
 * The moves of a link's game, counted no further than `most`. A later call overtakes it.
 * @type {(link: string, most: number) => Promise<number>}
 */
export const countMoves = (link, most) => {
  const game = (scout ??= create('coil-snake'));
  return game.load(writeLink(link, { t: most })).then(() => game.status().total);
};

export class Preview {
  node = create('div', { className: 'stage' });
  #worked;

  /** @param {(change: { speed?: string, thinking?: boolean }) => void} worked Hears what is chosen with the element's own controls. */
  constructor(worked) {
    this.#worked = worked;
  }

  /** @type {(link: string, attributes: Record<string, string>) => void} */
  show(link, attributes) {
    // An element that is playing would play on in its next game.
    const tag = 'players' in attributes ? 'coil-race' : 'coil-snake';
    if (!('autoplay' in attributes) || !this.node.querySelector(tag)) this.node.replaceChildren(tag === 'coil-race' ? create(tag) : this.#newGame());
    const [game] = this.node.children;
    const wanted = { ...attributes, link, lang: language() };
    for (const name of game.getAttributeNames()) if (!(name in wanted)) game.removeAttribute(name);
    for (const [name, value] of Object.entries(wanted)) game.setAttribute(name, value);
  }

  close() {
    this.node.replaceChildren();
    // A small game ends the work on a long one.
    scout?.load('size=4');
  }

  #newGame() {
    const game = create('coil-snake');
    const look = () => ({ speed: game.status().speed, thinking: !!game.overlay });
    /** @type {ReturnType<typeof look> | undefined} */
    let seen;
    game.addEventListener('coil-start', () => (seen = look()));
    game.addEventListener('coil-change', () => {
      if (!seen || game.status().personal) return;
      const [before, { speed, thinking }] = [seen, (seen = look())];
      if (speed !== before.speed) this.#worked({ speed });
      if (thinking !== before.thinking) this.#worked({ thinking });
    });
    return game;
  }
}
