// The looks: a sheet of pictures to choose from, and the one that the page wears.

import { create, update } from '../base/dom.js';
import { KINDS, WARDROBE, outfitOf, toCss } from '../draw/wardrobe.js';
import { find } from '../site/find.js';
import { icon } from '../site/icons.js';
import { profile } from '../site/profile.js';
import { redraw } from '../site/redraw.js';
import { ownLook } from '../site/settings.js';
import { say } from '../site/words.js';
import { element } from './game.js';
import { sayLook } from './words.js';

/** @import { Garment, Kind } from '../draw/wardrobe.js' */

const MODEL = 'level=..../.>@./.^.*/.^<<';
const FRUIT_BOWL = 'level=*.*./.*.*/*.*./>>@.';

const wardrobe = find('wardrobe', HTMLElement);

/** @param {string} name */
export function pictureOf(name) {
  const picture = create('img', { alt: '' });
  Object.assign(picture.dataset, { game: WARDROBE.fruit.some((fruit) => fruit.name === name) ? FRUIT_BOWL : MODEL, look: name });
  return picture;
}

/** @type {(kind: Kind, garment: Garment, isLocked: boolean) => HTMLElement} */
function tileOf(kind, { name, stars }, isLocked) {
  const ariaLabel = isLocked ? say('lockedLook', sayLook(name), stars) : null;
  const radio = create('input', { type: 'radio', id: `look-${name}`, name: kind, value: name, disabled: isLocked, ariaLabel });
  return create('label', {}, radio, pictureOf(name), create('span', {}, sayLook(name)), isLocked ? create('b', { ariaHidden: 'true' }, icon('star'), `${stars}`) : '');
}

export function showLooks() {
  if (!profile) return;
  const locked = profile.lockedLooks();
  redraw(wardrobe, locked, () => [
    create('small', {}, say('looksHint')),
    ...KINDS.map((kind) => create(
      'fieldset',
      { className: 'tiles' },
      create('legend', {}, say(`${kind}Look`)),
      ...WARDROBE[kind].map((garment) => tileOf(kind, garment, locked.includes(garment.name))),
    )),
  ]);
  for (const name of ownLook().split(' ')) find(`look-${name}`, HTMLInputElement).checked = true;
}

/** @param {string | null} [shared] That of a replay, in place of the person's own. */
export function wear(shared) {
  const look = shared ?? ownLook();
  if (element.look === look) return;
  update(element, { look });
  const { surround } = outfitOf(look.split(/\W/)).floor;
  if (surround) document.documentElement.style.setProperty('--surround', toCss(surround));
}

/** The look on screen as a link has it, which is empty for the usual one. */
export const lookOnScreen = () => element.look.split(/\W/).filter((name) => !KINDS.some((kind) => WARDROBE[kind][0].name === name)).join(',');
