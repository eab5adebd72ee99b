// Which bot and board are open. A reload finds this tab's own, and a new tab those chosen last.

import { remember, setting } from '../site/settings.js';

/** @typedef {'workshopBot' | 'workshopBoard'} Name */

/** @type {(name: Name) => string} */
export const lastChosen = (name) => history.state?.[name] ?? setting(name) ?? '';

/** @type {(name: Name, value: string) => void} */
export function noteChosen(name, value) {
  if (history.state?.[name] === value) return;
  history.replaceState({ ...history.state, [name]: value }, '');
  remember(name, value);
}
