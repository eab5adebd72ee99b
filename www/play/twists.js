// The twists among the choices before a game: their toggles, and *Surprise me*.

import { MOST_PAIRS, TWISTS, TWIST_MODES } from '../generated/constants.js';
import { find, findButton } from '../site/find.js';
import { remember } from '../site/settings.js';
import { settings } from './fields.js';

/** @param {Record<string, string>} fields */
export const suitsTwists = ({ choice, mode }) => TWIST_MODES.includes(choice === 'auto' ? mode : choice);

/** @param {Record<string, string>} fields */
export const twistsOf = (fields) => TWISTS.filter((twist) => fields[`${twist}Twist`] && suitsTwists(fields));

const surprise = findButton('surprise');

surprise.onclick = () => {
  const boxes = [...surprise.parentElement?.querySelectorAll('input') ?? []];
  const hasRoomForPairs = Number(find('foods', HTMLInputElement).value) <= MOST_PAIRS;
  let wanted;
  do wanted = boxes.map(({ name }) => Math.random() < 0.5 && (hasRoomForPairs || name !== 'portalTwist'));
  while (!wanted.includes(true) || wanted.every((on, index) => on === boxes[index].checked));
  for (const [index, { name }] of boxes.entries()) remember(name, wanted[index] ? '1' : '');
  settings.dispatchEvent(new Event('change'));
};
