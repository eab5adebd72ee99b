// The Share dialog: links and a file, and folded away under them a picture and an embed.

import { writeLink } from '../base/core.js';
import { pageLink } from '../base/download.js';
import { PLAYERS } from '../generated/constants.js';
import { LONGEST_LINK } from '../generated/limits.js';
import { say as sayOfDays } from '../site/dates.js';
import { find, findButton } from '../site/find.js';
import { LONGEST_IN_A_CHAT, offer } from '../site/offers.js';
import { profile } from '../site/profile.js';
import { download } from '../site/save.js';
import { language, say } from '../site/words.js';
import { element, keep, lookAway, screens } from './game.js';
import { Embed } from './sharing/embed.js';
import { Figure } from './sharing/figure.js';
import { showPicture } from './sharing/picture.js';

const dialog = find('sharing', HTMLDialogElement);
const status = find('share-status', HTMLElement);
const folds = [find('picturing', HTMLDetailsElement), find('embedding', HTMLDetailsElement)];
/** Ends the work of the part that is unfolded. */
let unfolded = new AbortController();

/** @type {typeof writeLink} */
const amend = (link, changes) => pageLink(writeLink(link, changes));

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

export function openShare() {
  lookAway();
  keep();
  const { role, total, speed, pace, opener } = element.status();
  const bySolver = opener !== 'human' && PLAYERS.some((name) => name === opener);
  const ownPace = pace !== 'rising' && pace;
  // Only a built-in solver can play afresh. A friend keeps the time that suits them, unless the game had a fixed one.
  const seed = amend(element.seedLink(), bySolver ? {} : { player: 'human', speed: role !== 'replay' && pace !== 'turn' && ownPace });
  const whole = total > 0 ? element.replayLink() : '';
  const replay = whole.length > LONGEST_LINK ? '' : whole;
  const { report, raceLink } = profile?.game(language())?.daily ?? {};
  const text = raceLink ? `${report?.line} ${pageLink(raceLink)}` : '';
  offer('share-result', text, { text }, sayOfDays('offer'));
  offer('share-replay', replay, { url: replay });
  offer('share-seed', seed, { url: seed });
  Object.assign(find('too-long', HTMLElement), {
    hidden: (text || whole).length <= LONGEST_IN_A_CHAT && replay === whole,
    textContent: replay ? say('longForChats', replay.length, LONGEST_IN_A_CHAT) : say('tooLong'),
  });
  Object.assign(findButton('download'), { hidden: !whole, onclick: () => download(`${whole}\n`, 'coil-replay.txt') });

  const speeds = { speed: role === 'steering' && Number(pace) ? pace : speed, pace: ownPace };
  const figure = new Figure();
  const embed = new Embed(figure, { fresh: amend(seed, bySolver ? speeds : { speed: ownPace }), bySolver, replay: replay && amend(replay, speeds) });
  fold((place, closed) => showPicture(place, figure, closed), (place, closed) => embed.show(place, closed));
  status.textContent = '';
  dialog.showModal();
}

screens.addEventListener('change', () => dialog.close());
dialog.addEventListener('close', () => unfolded.abort());
