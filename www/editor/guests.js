// The editor defines no solver of its own, but opening a game asks for the list.

import { speaker } from '../base/language.js';
import { Guests } from '../element/guests.js';
import { words } from '../element/words.js';
import { language } from './words.js';

export const sayAsElement = speaker(words, language);
export const guests = new Guests(() => {}, sayAsElement);
