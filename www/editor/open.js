// Opens a level's text or any game's link, however it arrives: typed, pasted, dropped or in the address.

import { Import, loadCore } from '../base/core.js';
import { messageOf } from '../base/dom.js';
import { LoadError } from '../base/download.js';
import { nextSlice } from '../base/scheduler.js';
import { find, findButton } from '../site/find.js';
import { notify } from '../site/notice.js';
import { draft } from './draft.js';
import { levels } from './levels.js';
import { tell } from './status.js';
import { language, say } from './words.js';

/** More than this is no text that anyone would mend by hand. */
const LONGEST_SHOWN = 100_000;
const LARGEST_FILE = 32 << 20;

export const TYPED_IN = 'textarea, input:not([type=radio])';

const field = find('text', HTMLTextAreaElement);
const picker = find('file', HTMLInputElement);
let newest = 0;

/** @param {unknown} error */
export const report = (error) => notify(error instanceof LoadError ? say(error.fault, error.url) : messageOf(error));

/**
 * Gives nothing if a newer text, or a change to the draft, has overtaken it.
 * @param {string} text
 */
async function read(text) {
  const own = ++newest;
  await loadCore();
  // The first download may have failed.
  if (!draft.id) draft.open(history.state?.id, true);
  const [reading, { design }] = [Import.open(text, language()), draft];
  try {
    for (let deadline = await nextSlice(); own === newest && design === draft.design; deadline = await nextSlice()) {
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
    report(error);
    if (text.length <= LONGEST_SHOWN) field.value = text;
    find('opener', HTMLDetailsElement).open = true;
    return false;
  } finally {
    scrollTo(0, 0);
    document.querySelector('aside')?.scrollTo(0, 0);
  }
}

/** @param {File | undefined} file */
function openFile(file) {
  if (!file) return;
  const reader = new FileReader();
  reader.onloadend = () => openText(`${reader.result ?? ''}`);
  if (file.size > LARGEST_FILE) notify(say('bigFile'));
  else reader.readAsText(file);
}

/** @param {Event} event */
const isForThePage = ({ target }) => (
  !document.querySelector('dialog[open]') && !(target instanceof Element && target.matches(TYPED_IN))
);

findButton('open').onclick = async () => {
  if (await openText(field.value)) field.value = '';
};
findButton('open-file').onclick = () => picker.click();
picker.onchange = () => {
  openFile(picker.files?.[0]);
  picker.value = '';
};
addEventListener('paste', (event) => {
  const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData('text')];
  if (!isForThePage(event)) return;
  if (text && !file) openText(text);
  else openFile(file);
});
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  const [file, text] = [event.dataTransfer?.files[0], event.dataTransfer?.getData('text')];
  if (!file && !isForThePage(event)) return;
  event.preventDefault();
  if (text && !file) openText(text);
  else if (!document.querySelector('dialog[open]')) openFile(file);
});
