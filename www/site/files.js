// Files that a person opens or saves.

import { create } from '../base/dom.js';
import { find, findButton } from './find.js';

/** @type {(content: string | Blob, name: string) => void} */
export function download(content, name) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content], { type: 'text/plain' }));
  create('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Takes the files that are chosen through a button, or dropped on the page. Gives the function that takes any other.
 * @param {string} button Its id.
 * @param {{ megabytes: number, tooBig(): void, open(text: string): void }} taker A file that cannot be read is empty.
 */
export function takeFiles(button, { megabytes, tooBig, open }) {
  /** @param {File | undefined} file */
  function take(file) {
    if (!file || document.querySelector('dialog[open]')) return;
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
    if (event.dataTransfer?.files[0]) event.preventDefault();
    take(event.dataTransfer?.files[0]);
  });
  return take;
}
