// The bot that is open: its text, its name, and its saving.

import { isBotName } from '../base/core.js';
import { LONGEST_SOURCE } from '../generated/limits.js';
import { bots, freeName, savedNames } from '../site/bots.js';
import { find } from '../site/find.js';
import { notify } from '../site/notice.js';
import { edit, onChangeOf, tellStorage } from '../site/profile.js';
import { lastChosen, noteChosen } from './chosen.js';
import { Editor } from './editor.js';
import { starters } from './starters/index.js';
import { say } from './words.js';

/**
 * A starter or a link's bot is saved only once it is changed, and then under a name that is free.
 * @typedef {import('../site/bots.js').NamedBot & { origin: 'saved' | 'link' | 'deleted' | `starter/${string}` }} OpenBot
 */

/** Hears `change` whenever the open bot or the list of bots may have changed. */
export const desk = new EventTarget();
/** @type {Readonly<OpenBot>} */
export let bot = { name: '', source: '', origin: 'deleted' };
/** The bots as they were before their last change. */
let earlier = bots;

/** @type {Map<string, Editor['state']>} The editor as each saved bot left it, so that Undo outlasts a look at another. */
const leftAt = new Map();

export const editor = new Editor(find('editor', HTMLElement), {
  edited: (source) => save({ source }),
  refused: () => notify(say('tooLong', LONGEST_SOURCE)),
});

/** What `openChoice` takes to open the same bot again. */
export const choiceOf = ({ origin, name } = bot) => (origin === 'saved' ? `saved/${name}` : origin);

/** @param {OpenBot} next */
function become(next) {
  bot = next;
  if (bot.origin !== 'link') noteChosen('workshopBot', choiceOf());
  desk.dispatchEvent(new Event('change'));
}

/** @param {OpenBot} next */
function open(next) {
  if (bot.origin === 'saved') leftAt.set(bot.name, editor.state);
  editor.open(next.source, next.origin === 'saved' ? leftAt.get(next.name) : undefined);
  become(next);
}

/**
 * Opens a saved bot or a starter. For one that is not there, it opens the first that is.
 * @param {string} choice
 */
export function openChoice(choice = lastChosen('workshopBot')) {
  const starter = starters().find(({ name }) => choice === `starter/${name}`);
  const name = savedNames().find((each) => choice === `saved/${each}`) ?? savedNames()[0];
  const kept = !starter && name && bots.get(name);
  if (kept) return open({ ...kept, name, origin: 'saved' });
  const first = starter ?? starters()[0];
  open({ name: freeName(first.name), source: first.source, origin: `starter/${first.name}` });
}

/** @param {{ name: string, source: string }} linked */
export const openLinked = ({ name, source }) => open({ name: freeName(name), source, held: true, origin: 'link' });

/** @param {Partial<import('../site/bots.js').NamedBot>} changes A name makes a copy. */
export function save(changes = {}) {
  const { name, source, held } = { ...bot, name: bot.origin === 'saved' ? bot.name : freeName(bot.name), ...changes };
  bot = { name, source, held, origin: 'saved' };
  edit('bot', name, held ? { source, held } : { source });
  become(bot);
}

/** The reader has asked for the bot to run. */
export function release() {
  if (!bot.held) return;
  if (bot.origin === 'saved') save({ held: undefined });
  else become({ ...bot, held: undefined });
}

/**
 * The name that is meant, if it is the open bot's own or a free one. Otherwise it says why not.
 * @param {string} typed
 */
function readName(typed) {
  const name = typed.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, '-');
  if (name === bot.name) return name;
  const refusal = isBotName(name) ? (freeName(name) === name ? '' : say('nameTaken', name)) : say('badName', typed);
  notify(refusal);
  return refusal ? undefined : name;
}

/** @param {string} typed */
export function rename(typed) {
  const [from, to = from] = [bot.name, readName(typed)];
  if (to === from) return become(bot);
  // The open bot then follows, as it does in another tab.
  return bot.origin === 'saved' ? tellStorage({ renamed: { from, to } }) : save({ name: to });
}

/** @param {string} typed The copy's name. The original's own gains a number. */
export function saveCopy(typed) {
  const name = readName(typed);
  if (bot.origin === 'saved') leftAt.set(bot.name, editor.state);
  if (name) save({ name: freeName(name) });
}

export function discard() {
  edit('bot', bot.name, null);
  openChoice('');
}

/** Takes up what another tab has done to the open bot. Where both have changed it, this tab's text has a new name. */
function follow() {
  const kept = bots.get(bot.name);
  const [fork] = [...bots].find(([name, { source }]) => source === bot.source && !earlier.has(name)) ?? [];
  if (bot.origin !== 'saved') become(bot);
  else if (kept?.source === bot.source) become({ ...bot, held: kept.held });
  else if (fork) {
    if (kept) notify(say('forked', bot.name, fork));
    become({ ...bot, name: fork });
  } else if (kept) open({ ...bot, held: undefined, ...kept });
  else become({ ...bot, origin: 'deleted' });
}

onChangeOf(['bot'], () => {
  if (bot.name) follow();
  earlier = bots;
});
