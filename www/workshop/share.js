// The dialog that holds a bot's link.

import { find } from '../site/find.js';
import { offer } from '../site/offers.js';
import { say } from './words.js';

/** Discord's limit for a message. */
const LONGEST_IN_A_CHAT = 2000;

/** @param {string} link */
export function offerLink(link) {
  offer('link', link, { url: link }, say('shareNote'));
  find('share-status', HTMLElement).textContent = link.length > LONGEST_IN_A_CHAT ? say('longForChats', link.length) : '';
  find('sharing', HTMLDialogElement).showModal();
}
