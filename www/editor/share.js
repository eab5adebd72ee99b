// The Share dialog: the level as a link, as text and as an embed.

import { designText, playersFor, writeLink } from '../base/core.js';
import { create } from '../base/dom.js';
import { pageLink } from '../base/pages.js';
import { find, findButton } from '../site/find.js';
import { offer } from '../site/offers.js';
import { download } from '../site/save.js';
import { offerSnippets } from '../site/snippets.js';
import { knownTwists } from '../site/twists.js';
import { draft } from './draft.js';
import { solverLink } from './results.js';
import { say } from './words.js';

const player = find('player', HTMLSelectElement);

/** @type {{ player: string, speed?: string }} As a game on the draft was last watched. */
let watched = { player: 'human' };

function show() {
  const { link: params, problems } = draft.verdict;
  const bySolver = player.value !== 'human';
  const speed = player.value === watched.player && watched.speed;
  const link = params ? pageLink(bySolver ? writeLink(solverLink(player.value), speed ? { speed } : {}) : params) : '';
  offer('share-link', link, { url: link }, say('link'));
  offer('share-text', designText(draft.design), undefined, say('text'));
  if (link) offerSnippets(pageLink(writeLink(link, { overlay: false })), bySolver ? { autoplay: '', controls: '', overlay: '' } : {});
  for (const id of ['who', 'embedding']) find(id, HTMLElement).hidden = !link;
  Object.assign(find('no-link', HTMLElement), { hidden: problems.length === 0, textContent: say('noLink', problems[0]?.message ?? '') });
}

/**
 * @param {string} chosen Who plays in the link: `human` or a solver.
 * @param {string} [speed] That solver's.
 */
export function openShare(chosen, speed) {
  watched = { player: chosen, speed };
  player.replaceChildren(...['human', ...playersFor(knownTwists(draft.design.twists).join())].map((value) => create('option', { value }, value === 'human' ? say('person') : value)));
  player.value = chosen;
  show();
  find('sharing', HTMLDialogElement).showModal();
}

player.onchange = show;
findButton('share').onclick = () => openShare('human');
findButton('download').onclick = () => download(designText(draft.design), `${draft.design.title || 'coil-level'}.txt`);
