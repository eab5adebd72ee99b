// A failure in words.

import words from '../../target/web/words/element.json';
import { messageOf } from '../base/dom.js';
import { LoadError } from '../base/download.js';
import { speaker } from '../base/language.js';
import { language } from './words.js';

/**
 * @param {unknown} error
 * @param {string} [ifPassing] A page's own words for a download that may work next time.
 */
export function describeFailure(error, ifPassing) {
  if (!(error instanceof LoadError)) return messageOf(error);
  return (!error.isLasting && ifPassing) || speaker(words, language)(error.fault, error.url);
}
