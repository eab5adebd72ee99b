// The Share dialog: links and a file, and folded away under them a picture and an embed.

import { writeLink } from '../../base/core.js';
import { pageLink } from '../../base/pages.js';
import { LONGEST_LINK } from '../../generated/limits.js';
import { find, findButton } from '../../site/find.js';
import { LONGEST_IN_A_CHAT, offer } from '../../site/offers.js';
import { profile } from '../../site/profile.js';
import { download } from '../../site/save.js';
import { say } from '../../site/words.js';
import { keep } from '../game.js';
import { lookOnScreen } from '../looks.js';
import { Embed } from './embed.js';
import { Figure } from './figure.js';
import { showPicture } from './picture.js';

const dialog = find('sharing', HTMLDialogElement);
const folds = [find('picturing', HTMLDetailsElement), find('embedding', HTMLDetailsElement)];
/** Ends the work of the part that is unfolded. */
let unfolded = new AbortController();

/**
 * One part is open at a time, because they share the figure's controls.
 * @param {((place: HTMLElement, closed: AbortSignal) => unknown)[]} parts In the order of `folds`.
 */
function fold(...parts) {
  folds.forEach((details, index) => {
    details.open = false;
    details.ontoggle = async () => {
      if (!details.open && folds.some(({ open }) => open)) return;
      unfolded.abort();
      unfolded = new AbortController();
      if (!details.open) return;
      await parts[index](/** @type {HTMLElement} */ (details.querySelector('.stack')), unfolded.signal);
      details.scrollIntoView();
    };
  });
}

export function showShare() {
  keep();
  const links = profile?.share();
  if (!links) return;
  const [seed, whole] = [pageLink(links.seed), links.replay ? pageLink(writeLink(links.replay, { look: lookOnScreen() })) : ''];
  const replay = whole.length > LONGEST_LINK ? '' : whole;
  findButton('share-dare').hidden = !links.challenge;
  offer('share-replay', replay, { url: replay });
  offer('share-seed', seed, { url: seed });
  Object.assign(find('too-long', HTMLElement), {
    hidden: whole.length <= LONGEST_IN_A_CHAT && replay === whole,
    textContent: replay ? say('longForChats', replay.length, LONGEST_IN_A_CHAT) : say('tooLong'),
  });
  Object.assign(findButton('download'), { hidden: !whole, onclick: () => download(`${whole}\n`, 'coil-replay.txt') });

  const figure = new Figure();
  const embed = new Embed(figure, { ...links, replay: replay && links.replay });
  fold((place, closed) => showPicture(place, figure, closed), (place, closed) => embed.show(place, closed));
  dialog.showModal();
}

dialog.addEventListener('close', () => unfolded.abort());
