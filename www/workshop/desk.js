// The bot that is open: its text, its name, and its saving.

import { LONGEST_SOURCE, bots, freeName, isName, savedNames, tidyName } from '../site/bots.js';
import { find } from '../site/find.js';
import { notify } from '../site/notice.js';
import { remember, setting } from '../site/settings.js';
import { Table, refusals } from '../site/store.js';
import { Editor } from './editor.js';
import { starters } from './starters/index.js';
import { say } from './words.js';

/**
 * A starter or a link's bot is saved only once it is changed, and then under a name that is free.
 * @typedef {import('../site/bots.js').NamedBot & { origin: 'saved' | 'link' | 'deleted' | `starter/${string}` }} OpenBot
 */

/** @type {Table<string>} */
const tab = new Table('workshop', { isValue: (value) => typeof value === 'string', ofTab: true });

/** Hears `change` whenever the open bot or the list of bots may have changed. */
export const desk = new EventTarget();
/** @type {Readonly<OpenBot>} */
export let bot = { name: '', source: '', origin: 'deleted' };

export const editor = new Editor(find('editor', HTMLElement), {
  edited: (source) => save({ source }),
  refused: () => notify(say('tooLong', LONGEST_SOURCE)),
});

/** What `openChoice` takes to open the same bot again. */
export const choiceOf = ({ origin, name } = bot) => (origin === 'saved' ? `saved/${name}` : origin);

/** @param {OpenBot} next */
function become(next) {
  bot = next;
  if (bot.origin !== 'link' && tab.get('open') !== choiceOf()) {
    tab.set('open', choiceOf());
    remember('workshopBot', choiceOf());
  }
  desk.dispatchEvent(new Event('change'));
}

/** @param {OpenBot} next */
function open(next) {
  editor.open(next.source);
  become(next);
}

/**
 * Opens a saved bot or a starter. For one that is not there, it opens the first that is.
 * @param {string} choice
 */
export function openChoice(choice = tab.get('open') ?? setting('workshopBot') ?? '') {
  const starter = starters().find(({ name }) => choice === `starter/${name}`);
  const name = savedNames().find((each) => choice === `saved/${each}`) ?? savedNames()[0];
  const kept = !starter && name && bots.get(name);
  if (kept) return open({ ...kept, name, origin: 'saved' });
  const first = starter ?? starters()[0];
  open({ name: freeName(first.name), source: first.source, origin: `starter/${first.name}` });
}

/** @param {{ name: string, source: string }} linked */
export const openLinked = ({ name, source }) => open({ name: freeName(name), source, held: true, origin: 'link' });

/** Whether storage holds just what this tab last saw there. */
const isInStep = () => bot.origin === 'saved' && bots.get(bot.name)?.source === bot.source;

/** @param {Partial<import('../site/bots.js').NamedBot>} changes A name makes a copy. */
export function save(changes = {}) {
  const name = changes.name ?? (isInStep() ? bot.name : freeName(bot.name));
  if (!changes.name && bot.origin === 'saved' && name !== bot.name) notify(say('forked', bot.name, name));
  const { source, held } = { ...bot, ...changes };
  bots.set(name, { source, held });
  become({ name, source, held, origin: 'saved' });
}

/** The reader has asked for the bot to run. */
export function release() {
  if (!bot.held) return;
  if (bot.origin === 'saved') save({ held: undefined });
  else become({ ...bot, held: undefined });
}

/** @param {string} typed */
export function rename(typed) {
  const [name, old] = [tidyName(typed), isInStep() && bot.name];
  if (name === bot.name) return become(bot);
  const refusal = !isName(name) ? say('badName', typed) : bots.get(name) && say('nameTaken', name);
  notify(refusal);
  if (refusal) return become(bot);
  save({ name });
  // While storage refuses the new name, the old one is all that a reload would find.
  if (old && refusals.tables.size === 0) bots.set(old, null);
  become(bot);
}

export function discard() {
  bots.set(bot.name, null);
  openChoice('');
}

/** Takes up what another tab has done to the open bot. */
function follow() {
  const kept = bots.get(bot.name);
  if (bot.origin !== 'saved') become(bot);
  else if (!kept) become({ ...bot, origin: 'deleted' });
  else (isInStep() ? become : open)({ ...bot, held: undefined, ...kept });
}

addEventListener('storage', ({ key }) => (key === null || key.includes('.bot.')) && follow());
addEventListener('pageshow', ({ persisted }) => persisted && follow());
