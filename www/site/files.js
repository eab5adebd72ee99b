// Files that a person opens.

import { find, findButton } from './find.js';
import { notify } from './notice.js';
import { say } from './words.js';

/**
 * Takes the files that are chosen through a button, or dropped on the page. Gives the function that takes any other.
 * @param {string} button Its id.
 * @param {{ megabytes: number, tooBig(): void, open(text: string): void }} taker A file that cannot be read is empty.
 */
export function takeFiles(button, { megabytes, tooBig, open }) {
  /** @param {File | undefined} file */
  function take(file) {
    if (!file || document.querySelector(`dialog[open]:not(:has(#${button}))`)) return;
    // Unlike `file.text()`, a reader follows a byte order mark.
    const reader = new FileReader();
    reader.onloadend = () => open(`${reader.result ?? ''}`);
    if (file.size > megabytes * 2 ** 20) tooBig();
    else reader.readAsText(file);
  }

  const picker = find('file', HTMLInputElement);
  findButton(button).onclick = () => picker.click();
  picker.onchange = () => {
    take(picker.files?.[0]);
    picker.value = '';
  };
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', (event) => {
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (file) event.preventDefault();
    if (others.length > 0) notify(say('severalFiles'));
    else take(file);
  });
  return take;
}
