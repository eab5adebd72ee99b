// The link that opens a game's position in the editor.

import { drawnLink, writeLink } from '../base/core.js';

/**
 * The parameters of a link to the position that `game` shows.
 * @param {import('../coil.d.ts').CoilSnake} game
 */
export function positionLink(game) {
  const { role, moves } = game.status();
  // An escape's moves are in no replay, so its position goes as a drawing.
  return role === 'lesson' ? drawnLink(game.seedLink(), game.board()) : writeLink(game.replayLink(), { t: moves });
}
