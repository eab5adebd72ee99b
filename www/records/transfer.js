// Export and Import.

import { today } from '../site/dates.js';
import { find, findButton } from '../site/find.js';
import { notify } from '../site/notice.js';
import { download } from '../site/offers.js';
import { LARGEST_MB, Refusal, readArchive, writeArchive } from './archive.js';
import { everything, merge } from './merge.js';
import { say } from './words.js';

const status = find('imported', HTMLElement);
const picker = find('file', HTMLInputElement);

/**
 * Unlike `file.text()`, a reader follows a byte order mark.
 * @param {File} file
 * @returns {Promise<string>}
 */
const textOf = (file) => new Promise((resolve, reject) => {
  if (file.size > LARGEST_MB * 2 ** 20) throw new Refusal('tooBig');
  const reader = new FileReader();
  reader.onload = () => resolve(`${reader.result}`);
  reader.onerror = () => reject(new Refusal('unreadable'));
  reader.readAsText(file);
});

/** @param {() => void} changed Shows what is now stored. */
export function setUpTransfer(changed) {
  /** @param {File | undefined} file */
  async function importFile(file) {
    if (!file) return;
    notify();
    status.textContent = '';
    try {
      const { taken, bots } = merge(readArchive(await textOf(file)));
      changed();
      status.textContent = [taken > 0 ? say('imported', taken) : say('nothingNew'), bots > 0 ? say('botsHeld') : ''].join(' ').trim();
      status.scrollIntoView({ block: 'nearest' });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify(say('unchanged', say(error.reason, LARGEST_MB)));
      scrollTo(0, 0);
    }
  }

  findButton('export').onclick = () => download(new Blob([writeArchive(everything())], { type: 'application/json' }), `coil-records-${today()}.json`);
  findButton('import').onclick = () => picker.click();
  picker.onchange = () => {
    importFile(picker.files?.[0]);
    picker.value = '';
  };
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    importFile(event.dataTransfer?.files[0]);
  });
}
