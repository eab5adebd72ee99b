// The editor defines no solver of its own, but opening a game asks for the list.

import { Guests } from '../element/guests.js';
import { words } from '../element/words.js';
import { speaker } from '../shared/language.js';
import { language } from './words.js';

export const sayAsElement = speaker(words, language);
export const guests = new Guests(() => {}, sayAsElement);
