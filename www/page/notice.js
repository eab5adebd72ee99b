// The banner that names what went wrong.

import { find } from '../shared/find.js';

const banner = find('notice', HTMLElement);
const [text, close] = banner.children;

/** @param {string} [message] None hides the banner. */
export function notify(message) {
  banner.hidden = !message;
  text.textContent = message ?? '';
}

close.addEventListener('click', () => notify());
