// The ways to share the game on screen: a challenge, and the Share dialog, whose code a player's first screen is spared.

import { offerChallenge } from '../site/challenge/dialog.js';
import { find, findButton } from '../site/find.js';
import { complain } from '../site/notice.js';
import { profile } from '../site/profile.js';
import { language } from '../site/words.js';
import { keep, lookAway } from './game.js';

export function openShare() {
  lookAway();
  import('./sharing/main.js').then(({ showShare }) => showShare(), complain);
}

export function challengeFriend() {
  keep();
  offerChallenge(profile?.share()?.challenge ?? '', { line: profile?.game(language())?.daily?.report?.line, more: openShare });
}

findButton('share-dare').onclick = () => {
  find('sharing', HTMLDialogElement).close();
  challengeFriend();
};
