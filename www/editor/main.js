// The level editor's page: joins its parts to the address, the language and the other tabs.

import { namesAGame } from '../base/core.js';
import '../site/backdrop.js';
import { find } from '../site/find.js';
import { showIcons } from '../site/icons.js';
import { closeBanner, complain, notify } from '../site/notice.js';
import { loadProfile, onChangeOf } from '../site/profile.js';
import { noteStart } from '../site/started.js';
import '../site/steady-fields.js';
import { followLanguage } from '../site/switcher.js';
import { draft } from './draft.js';
import { isAtRest } from './fields.js';
import './input.js';
import './list.js';
import { TYPED_IN, openText } from './open.js';
import { pressToolKey } from './toolbar.js';
import { followTrial } from './trial.js';
import { say } from './words.js';

const catchUp = () => draft.id && draft.catchUp();

/** Shows what the history entry says, or else the address, or else the draft. */
async function followAddress() {
  const link = history.state ? '' : location.search + location.hash;
  find('sharing', HTMLDialogElement).close();
  await loadProfile();
  if (!draft.id) notify();
  // A link stays in the address until it has opened, so that a reload tries it again.
  draft.open(history.state?.id, !!link);
  followTrial();
  if (link && namesAGame(link)) await openText(link);
}

const follow = () => followAddress().catch(complain);

addEventListener('keydown', (event) => {
  const isForTheField = /** @type {Element} */ (event.target).matches(TYPED_IN) && !((event.ctrlKey || event.metaKey) && isAtRest(event.target));
  if (document.querySelector('dialog[open]') || isForTheField) return;
  if (event.key === 'Escape') closeBanner();
  else if (draft.id && pressToolKey(event)) event.preventDefault();
});
onChangeOf(['level'], catchUp);
addEventListener('popstate', follow);
addEventListener('online', () => draft.id || follow());

// Until the wasm has opened a level, there is nothing for a stroke or a field to change.
const awaiting = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('#play, #share, #tools, #room, aside > :not(#opener)'));
for (const node of awaiting) node.inert = true;
draft.addEventListener('change', () => awaiting.forEach((node) => (node.inert = false)), { once: true });

showIcons();
followLanguage(say, () => {
  document.title = `${say('title')} · Coil`;
  catchUp();
});
follow();
noteStart();
