// Opens a level's text or any game's link, however it arrives: typed, pasted, dropped or in the address.

import { Import } from '../base/core.js';
import { nextSlice } from '../base/scheduler.js';
import { takeFiles } from '../site/files.js';
import { find, findButton } from '../site/find.js';
import { complain, notify } from '../site/notice.js';
import { loadProfile } from '../site/profile.js';
import { draft } from './draft.js';
import { levels } from './levels.js';
import { tell } from './status.js';
import { language, say } from './words.js';

/** More than this is no text that anyone would mend by hand. */
const LONGEST_SHOWN = 100_000;

export const TYPED_IN = 'textarea, input:not([type=radio])';

const field = find('text', HTMLTextAreaElement);
let newest = 0;

/**
 * Gives nothing if a newer text, or a change to the draft in this tab, has overtaken it.
 * @param {string} text
 */
async function read(text) {
  const own = ++newest;
  await loadProfile();
  // The first download may have failed.
  if (!draft.id) draft.open(history.state?.id, true);
  const [reading, { edits }] = [Import.open(text, language()), draft];
  try {
    for (let deadline = await nextSlice(); own === newest && edits === draft.edits; deadline = await nextSlice()) {
      const imported = reading.advance(deadline, language());
      if (imported) return imported;
      const percent = Math.floor(100 * reading.progress());
      tell(() => say('opening', percent));
    }
    return undefined;
  } finally {
    reading.free();
  }
}

/**
 * Returns whether it opened. Text that does not is left in the field, to be mended there.
 * @param {string} text
 */
export async function openText(text) {
  try {
    const imported = await read(text);
    if (!imported) return false;
    const earlier = draft.id;
    notify();
    draft.add(imported.design);
    const wayBack = earlier !== draft.id && levels.get(earlier) ? earlier : undefined;
    tell(() => [imported.cut > 0 && say('cut', imported.cut), wayBack && say('opened')].filter(Boolean).join(' '), wayBack);
    return true;
  } catch (error) {
    if (draft.id) tell();
    complain(error);
    if (text.length <= LONGEST_SHOWN) field.value = text;
    find('opener', HTMLDetailsElement).open = true;
    return false;
  } finally {
    scrollTo(0, 0);
    document.querySelector('aside')?.scrollTo(0, 0);
  }
}

const openFile = takeFiles('open-file', { megabytes: 16, tooBig: () => notify(say('bigFile')), open: openText });

/** @param {Event} event */
const isForThePage = ({ target }) => (
  !document.querySelector('dialog[open]') && !(target instanceof Element && target.matches(TYPED_IN))
);

findButton('open').onclick = async () => {
  if (await openText(field.value)) field.value = '';
};
addEventListener('paste', (event) => {
  const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData('text')];
  if (!isForThePage(event)) return;
  if (text && !file) openText(text);
  else openFile(file);
});
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  const text = event.dataTransfer?.getData('text');
  if (event.dataTransfer?.files[0] || !isForThePage(event)) return;
  event.preventDefault();
  if (text) openText(text);
});
