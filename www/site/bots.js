// The bots that are kept in this browser, by name. A name is also the player's in a game and a link.

import { onChangeOf, profile } from './profile.js';

/** @typedef {import('../generated/profile.d.ts').KeptBot & { name: string }} NamedBot */

/** Empty until `loadProfile` has resolved. */
export let bots = new Map(profile?.bots());

onChangeOf(['bot'], () => (bots = new Map(profile?.bots())));

export const savedNames = () => [...bots.keys()].sort(new Intl.Collator('en', { numeric: true }).compare);

/**
 * `wanted`, or that with a number if it is taken.
 * @param {string} wanted
 */
export const freeName = (wanted) => profile?.freeBotName(wanted) ?? wanted;
