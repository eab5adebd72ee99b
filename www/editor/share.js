// The Share dialog: the level as a link, as text and as an embed.

import { create } from '../base/dom.js';
import { pageLink } from '../base/download.js';
import { PLAYERS } from '../generated/constants.js';
import { find, findButton } from '../site/find.js';
import { download, offer, offerSnippets } from '../site/offers.js';
import { draft } from './draft.js';
import { textOf } from './levels.js';
import { solverLink } from './results.js';
import { describe } from './status.js';
import { say } from './words.js';

const player = find('player', HTMLSelectElement);

function show() {
  const { link: params, problems = [] } = draft.verdict ?? {};
  const bySolver = player.value !== 'human';
  const link = params ? pageLink(bySolver ? solverLink(player.value) : params) : '';
  offer('share-link', link, { url: link }, say('link'));
  offer('share-text', textOf(draft.design), undefined, say('text'));
  if (link) offerSnippets(link.replace(/&overlay$/, ''), bySolver ? { autoplay: '', controls: '', overlay: '' } : {});
  for (const id of ['who', 'embedding']) find(id, HTMLElement).hidden = !link;
  Object.assign(find('no-link', HTMLElement), { hidden: problems.length === 0, textContent: say('noLink', problems.map(describe)[0] ?? '') });
  find('share-status', HTMLElement).textContent = '';
}

/** @param {string} chosen Who plays in the link: `human` or a solver. */
export function openShare(chosen) {
  player.replaceChildren(...PLAYERS.map((value) => create('option', { value }, value === 'human' ? say('person') : value)));
  player.value = chosen;
  show();
  find('sharing', HTMLDialogElement).showModal();
}

player.onchange = show;
findButton('share').onclick = () => openShare('human');
findButton('download').onclick = () => download(textOf(draft.design), `${draft.design.title || 'coil-level'}.txt`);
