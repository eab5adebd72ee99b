// The workshop's bots as the arena meets them. They stay in their sandboxes.

import { defineSolver } from 'coil-snake';
import { bots, savedNames } from '../site/bots.js';
import { Runner } from '../site/sandbox/sandbox.js';

/** @type {Map<string, Runner>} */
const runners = new Map();

/** The names of those that the reader wrote, or has agreed to run. */
export const savedBots = () => savedNames().filter((name) => !bots.get(name)?.held);

/**
 * Lets `player="name"` play that bot as it is now saved, on one board at a time.
 * @param {string} name
 */
export function enterBot(name) {
  const bot = bots.get(name);
  if (!bot || bot.held) return;
  const runner = runners.get(name) ?? new Runner();
  runners.set(name, runner);
  defineSolver(name, () => runner.start(bot.source));
}
