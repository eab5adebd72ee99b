// The dialog that holds a bot's link.

import { find, findButton } from '../shared/find.js';
import { say } from './words.js';

/** Discord's limit for a message. */
const LONGEST_IN_A_CHAT = 2000;

const field = find('link', HTMLTextAreaElement);
const status = find('share-status', HTMLElement);

field.onfocus = () => field.select();
findButton('copy').onclick = async () => {
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = say('copied');
  } catch {
    field.focus();
    status.textContent = say('copyYourself');
  }
};

/** @param {string} link */
export function offerLink(link) {
  field.value = link;
  status.textContent = link.length > LONGEST_IN_A_CHAT ? say('longForChats', link.length) : '';
  find('sharing', HTMLDialogElement).showModal();
}
