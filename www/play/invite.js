// A challenge as its link opens: who sent it, the number to beat, and the ways to take it up.

import { create, update } from '../base/dom.js';
import { boardOf, say, sayDare, targetOf, verdictOf } from '../site/challenge/words.js';
import { find, findButton } from '../site/find.js';
import { redraw } from '../site/redraw.js';
import { say as sayOfPage } from '../site/words.js';
import { choose, element, status } from './game.js';

const [invite, text] = ['invite', 'invite-text'].map((id) => find(id, HTMLElement));
const accept = findButton('accept');

/** @param {import('../generated/profile.d.ts').GameView['challenge']} [challenge] */
export function showInvite(challenge) {
  const [isShown, wasShown] = [!!challenge && status?.phase === 'idle', !invite.hidden];
  if (wasShown && !isShown && status && invite.contains(document.activeElement)) element.focus({ preventScroll: true });
  update(invite, { hidden: !isShown });
  update(element, { ghost: challenge?.run.name ?? '' });
  element.classList.toggle('inviting', isShown);
  element.classList.toggle('spectating', !!challenge && status?.role === 'replay');
  if (!challenge || !isShown) return;
  redraw(text, challenge, () => {
    const [headline, ...rest] = challenge.other ? verdictOf(challenge) : [create('h2', {}, sayDare(challenge.run)), ...targetOf(challenge.run)];
    return [Object.assign(headline, { id: 'invite-title' }), ...rest, create('small', {}, boardOf(challenge))];
  });
  update(accept, { textContent: challenge.other?.who === 'you' ? say('tryAgain') : sayOfPage('play') });
  if (!wasShown) accept.focus({ preventScroll: true });
}

accept.onclick = () => element.play();
findButton('watch-it').onclick = () => choose('watchChallenge');
