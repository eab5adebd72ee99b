// A failure in words, and what may let a game that failed to open try again.

import { messageOf } from '../base/dom.js';
import { LoadError } from '../base/download.js';
import { registry } from './guests.js';

/** Tells every board whose download failed to try again. */
const downloads = new EventTarget();
const retryDownloads = () => downloads.dispatchEvent(new Event('retry'));

/** @type {(error: unknown, say: import('./words.js').Say) => import('./card.js').Notice} */
export function noticeOf(error, say) {
  if (!(error instanceof LoadError)) return { message: messageOf(error) };
  return { message: say(error.fault, error.url), retry: error.isLasting ? undefined : retryDownloads };
}

/** @type {(home: Window, retry: { download(): void, guest(): void }, signal: AbortSignal) => void} `guest` hears that a solver was defined. */
export function watchForRetries(home, { download, guest }, signal) {
  home.addEventListener('online', retryDownloads, { signal });
  downloads.addEventListener('retry', download, { signal });
  registry.changes.addEventListener('change', guest, { signal });
}
