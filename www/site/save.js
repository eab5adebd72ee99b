// Hands a person a file to save.

import { create } from '../base/dom.js';

/** @type {(content: string | Blob, name: string) => void} */
export function download(content, name) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content], { type: 'text/plain' }));
  create('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
