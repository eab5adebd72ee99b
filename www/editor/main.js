// The level editor's page: joins its parts to the address, the language and the other tabs.

import { loadCore, namesAGame } from '../base/core.js';
import { LANGUAGES, translate } from '../base/language.js';
import { find, findButton } from '../site/find.js';
import { closeBanner } from '../site/notice.js';
import { remember } from '../site/settings.js';
import { draft } from './draft.js';
import './fields.js';
import './input.js';
import './list.js';
import { TYPED_IN, openText, report } from './open.js';
import { pressToolKey } from './toolbar.js';
import { followTrial } from './trial.js';
import { language, say } from './words.js';

const switcher = findButton('language');

/** Shows all that is stored, which this tab or another may have changed. */
function showStored() {
  const next = LANGUAGES[(LANGUAGES.findIndex(({ tag }) => tag === language()) + 1) % LANGUAGES.length];
  document.documentElement.lang = language();
  document.title = `${say('title')} · Coil`;
  Object.assign(switcher, { lang: next.tag, textContent: next.name });
  translate(document.body, say);
  if (draft.id) draft.catchUp();
}

/** Shows what the history entry says, or else the address, or else the draft. */
async function followAddress() {
  const link = history.state ? '' : location.search + location.hash;
  find('sharing', HTMLDialogElement).close();
  await loadCore();
  // A link stays in the address until it has opened, so that a reload tries it again.
  draft.open(history.state?.id, !!link);
  followTrial();
  if (link && namesAGame(link)) await openText(link);
}

switcher.onclick = () => {
  remember('language', switcher.lang);
  showStored();
};
addEventListener('keydown', (event) => {
  if (document.querySelector('dialog[open]') || /** @type {Element} */ (event.target).matches(TYPED_IN)) return;
  if (event.key === 'Escape') closeBanner();
  else if (draft.id && pressToolKey(event)) event.preventDefault();
});
for (const type of ['storage', 'pageshow']) addEventListener(type, showStored);
addEventListener('popstate', () => followAddress().catch(report));

// Until the wasm has opened a level, there is nothing for a stroke or a field to change.
const awaiting = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('#play, #share, #tools, #room, aside > :not(#opener)'));
for (const node of awaiting) node.inert = true;
draft.addEventListener('change', () => awaiting.forEach((node) => (node.inert = false)), { once: true });

showStored();
followAddress().catch(report);
