// The way to the Share dialog, whose code a player's first screen is spared.

import { complain } from '../site/notice.js';
import { lookAway } from './game.js';

export function openShare() {
  lookAway();
  import('./sharing/main.js').then(({ showShare }) => showShare(), complain);
}
