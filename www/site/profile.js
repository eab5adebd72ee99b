// Drives Rust's profile: tells it what happens, and carries out its effects. It decides nothing.

import { Profile, loadCore } from '../base/core.js';
import { release, transact } from './database.js';
import { ANYWHERE, keepLocal, readAllLocal, readLocal } from './local.js';

/** @import { Effect, Happening, StorageHappening, Workbench, Write } from '../generated/profile.d.ts' */

/**
 * There is none until `openProfile` has resolved.
 * @type {Profile | undefined}
 */
export let profile;
/** Whether the database refuses, and whether what it has refused would outlast this page. */
export const storage = { refuses: false, holds: true };

const effects = new EventTarget();
const tabs = new BroadcastChannel('coil');
/** @type {Effect[]} */
const queue = [];
/** @type {Record<string, number>} */
const timers = {};
/**
 * Each value that was found, as text, so that one which has changed since is not removed.
 * @type {Map<string, string>}
 */
const reported = new Map();
/** @type {Write | undefined} */
let write;

/**
 * @template {Effect['kind']} Kind
 * @param {Kind} kind
 * @param {(effect: Extract<Effect, { kind: Kind }>) => unknown} listener
 * @param {AddEventListenerOptions} [options]
 */
export const on = (kind, listener, options) => effects.addEventListener(kind, (event) => listener(/** @type {CustomEvent} */ (event).detail), options);

/** @type {(tables: string[], listener: () => void) => void} */
export const onChangeOf = (tables, listener) => on('show', (shown) => shown.tables.some((table) => tables.includes(table)) && listener());

/**
 * An effect may cause the next happening, whose own effects wait their turn.
 * @param {Happening} happening
 */
export function happen(happening) {
  const isNested = queue.length > 0;
  queue.push(...profile?.handle(happening) ?? []);
  for (; !isNested && queue.length > 0; queue.shift()) effects.dispatchEvent(new CustomEvent(queue[0].kind, { detail: queue[0] }));
}

/** @param {StorageHappening} happening */
export const tellStorage = (happening) => happen({ storage: happening });

/** @type {(bench: Workbench, id: string, value: object | null) => void} */
export const edit = (bench, id, value) => tellStorage({ edited: { bench, id, value } });

/** @param {Record<string, unknown>} found */
function reporting(found) {
  for (const [key, value] of Object.entries(found)) reported.set(key, JSON.stringify(value));
  return found;
}

/** @param {Promise<boolean> | undefined} answer Plain HTTP has none. */
const tellPersistence = async (answer) => happen({ persistent: !!await answer?.catch(() => false) });

/** Rejects if the wasm cannot be had, and may then be called again. */
export async function openProfile() {
  await loadCore();
  if (!profile) {
    profile = new Profile(readAllLocal(['sessionStorage']));
    tellStorage({ found: reporting(readAllLocal(ANYWHERE)) });
    tellPersistence(navigator.storage?.persisted());
  }
  return profile;
}

const loaded = new Promise((resolve) => on('loaded', resolve));

/** The same, once the levels and the bots have been read. */
export const loadProfile = () => Promise.all([openProfile(), loaded]).then(([opened]) => opened);

on('visit', (visit) => transact(visit, (read) => {
  write = undefined;
  tellStorage({ read });
  return write;
}).then(() => 'committed', () => 'refused').then((end) => tellStorage(/** @type {'refused'} */ (end))));
on('write', (effect) => (write = effect));
on('release', release);
on('announce', ({ prefixes }) => tabs.postMessage(prefixes));
on('stash', ({ key, value }) => (storage.holds = keepLocal(key, value)));
on('note', ({ key, value }) => keepLocal(key, value, ['sessionStorage']));
on('forget', ({ key }) => {
  if (JSON.stringify(readLocal(key)) === reported.get(key)) keepLocal(key, null);
  reported.delete(key);
});
on('warn', ({ refused }) => (storage.refuses = refused));
on('persist', () => tellPersistence(navigator.storage?.persist()));
on('wait', ({ timer, milliseconds }) => {
  clearTimeout(timers[timer]);
  timers[timer] = setTimeout(happen, milliseconds, { due: timer });
});

tabs.onmessage = ({ data }) => tellStorage({ announced: data });
addEventListener('storage', ({ key }) => {
  if (!key?.startsWith('coil.v')) return;
  const value = readLocal(key);
  tellStorage(value === undefined ? { vanished: key } : { found: reporting({ [key]: value }) });
});
document.addEventListener('visibilitychange', () => tellStorage({ away: document.hidden }));
addEventListener('pagehide', () => tellStorage('left'));
addEventListener('pageshow', ({ persisted }) => persisted && tellStorage({ returned: reporting(readAllLocal(ANYWHERE)) }));
