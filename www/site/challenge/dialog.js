// The dialog that sends a challenge: one line and a link, with a name that is asked for once.

import { Profile } from '../../base/core.js';
import { create, named, update } from '../../base/dom.js';
import { pageLink } from '../../base/pages.js';
import { LONGEST_LINK, LONGEST_NAME } from '../../generated/limits.js';
import { iconButton } from '../icons.js';
import { LONGEST_IN_A_CHAT, offer } from '../offers.js';
import { happen } from '../profile.js';
import { remember, setting } from '../settings.js';
import { say as sayOfPage } from '../words.js';
import { lineOf, say } from './words.js';

const [title, close] = [create('h2', { id: 'daring-title' }), iconButton('close', {})];
const name = create('input', { id: 'name', maxLength: LONGEST_NAME, spellcheck: false, enterKeyHint: 'send' });
const [asking, signature] = [create('label', { htmlFor: name.id }), create('summary')];
const naming = create('details', {}, signature, create('p', {}, asking, name));
const [place, warning, more] = [create('div', { id: 'dare-offer', className: 'offer' }), create('p'), create('button', { id: 'more-ways' })];
const dialog = create(
  'dialog',
  { id: 'daring', className: 'sheet' },
  create('form', { method: 'dialog' }, title, close),
  naming,
  place,
  warning,
  create('p', { className: 'told', role: 'status' }),
  more,
);
dialog.setAttribute('aria-labelledby', title.id);
document.body.append(dialog);

const send = () => /** @type {HTMLElement | null} */ (place.querySelector('.primary'))?.click();

/**
 * Returns whether it has a link.
 * @type {(unsigned: string, line?: string) => boolean}
 */
function show(unsigned, line) {
  const signed = Profile.sign(unsigned, name.value);
  const link = signed ? pageLink(signed.link) : '';
  const text = signed && link.length <= LONGEST_LINK ? `${lineOf(signed.view, line)} ${link}` : '';
  title.textContent = say(signed?.view.other ? 'sendBack' : 'dare');
  signature.textContent = signed?.view.run.name ? say('from', signed.view.run.name) : say('nameless');
  offer(place.id, text, { text }, say('offer'), () => {
    remember('name', name.value);
    happen({ tab: { sent: link } });
  });
  update(warning, { hidden: !!text && text.length <= LONGEST_IN_A_CHAT, textContent: text ? sayOfPage('longForChats', text.length, LONGEST_IN_A_CHAT) : say('tooLong') });
  return !!text;
}

/**
 * Once the name has been asked for, it sends at once.
 * @param {string} unsigned The challenge's link.
 * @param {{ line?: string, more?: () => void }} around A result in its own words, and what shows the other ways to share.
 */
export function offerChallenge(unsigned, { line, more: showMore }) {
  const known = setting('name');
  Object.assign(name, { value: known ?? '', oninput: () => show(unsigned, line) });
  Object.assign(close, named(sayOfPage('close')));
  [asking.textContent, more.textContent, more.hidden] = [say('name'), say('moreWays'), !showMore];
  naming.open = signature.hidden = known === undefined;
  more.onclick = () => {
    dialog.close();
    showMore?.();
  };
  const canSend = show(unsigned, line);
  naming.hidden = !canSend;
  dialog.showModal();
  /** @type {HTMLElement} */ (known === undefined ? name : place.querySelector('.primary'))?.focus();
  if (canSend && known !== undefined) send();
}

name.onchange = () => remember('name', name.value);
name.onkeydown = ({ key, isComposing }) => void (key === 'Enter' && !isComposing && send());
