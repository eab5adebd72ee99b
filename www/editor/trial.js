// A game on the draft, over the editor. It has an entry in the tab's history, so Back closes it.

import { CoilSnake } from 'coil-snake';
import { writeLink } from '../base/core.js';
import { find, findButton } from '../site/find.js';
import { positionLink } from '../site/position.js';
import { personalPace } from '../site/settings.js';
import { draft } from './draft.js';
import { levels } from './levels.js';
import { openText } from './open.js';
import { solverLink, table } from './results.js';
import { openShare } from './share.js';
import { pointAtProblems } from './status.js';

const dialog = find('trial', HTMLDialogElement);
/** @type {CoilSnake | undefined} */
let game;

/** Opens or closes it, as the history entry says. */
export function followTrial() {
  const [player, link] = [history.state?.player, draft.verdict.link];
  game?.remove();
  game = undefined;
  if (!player || !link) return dialog.close();
  const params = player === 'human' ? writeLink(link, { speed: personalPace() }) : solverLink(player);
  game = Object.assign(new CoilSnake(), { link: params, controls: true, autoplay: true });
  dialog.append(game);
  dialog.showModal();
  if (player === 'human') game.play();
  return game.focus();
}

/** @param {string} player */
function openTrial(player) {
  if (!draft.verdict.link) return pointAtProblems();
  // A blank level is kept too, once a history entry depends on it.
  if (!levels.get(draft.id)) draft.keep();
  history.pushState({ id: draft.id, player }, '');
  return followTrial();
}

findButton('play').onclick = () => openTrial('human');
table.addEventListener('watch', (event) => openTrial(/** @type {CustomEvent<string>} */ (event).detail));
findButton('leave-trial').onclick = () => dialog.close();
findButton('share-trial').onclick = () => {
  game?.pause();
  game?.ready.then(() => {
    const status = game?.status();
    openShare(history.state.player, status?.personal ? undefined : status?.speed);
  });
};
findButton('edit-position').onclick = async () => {
  if (!game) return;
  await game.ready;
  const link = positionLink(game);
  game.pause();
  // The new level takes this entry, so Back leads to the level that it came from.
  if (await openText(link)) dialog.close();
};
dialog.onclose = () => {
  if (dialog.open) return;
  game?.remove();
  game = undefined;
  if (history.state?.player) history.back();
};
draft.addEventListener('settle', () => (findButton('play').ariaDisabled = `${!draft.verdict.link}`));
