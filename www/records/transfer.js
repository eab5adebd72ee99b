// Export and Import.

import { create } from '../base/dom.js';
import { LARGEST_MB, Refusal, readArchive } from '../site/archive.js';
import { saveBackup } from '../site/backup.js';
import { takeFiles } from '../site/files.js';
import { find, findButton } from '../site/find.js';
import { complain, notify } from '../site/notice.js';
import { on, openProfile, tellStorage } from '../site/profile.js';
import { remember, setting } from '../site/settings.js';
import { language, list, saying } from '../site/words.js';
import { say } from './words.js';

const MOST_NAMED = 10;
/** @type {Record<string, Parameters<typeof say>[0]>} */
const KINDS = { game: 'aGame', best: 'aBest', daily: 'aDay', challenge: 'aChallenge', match: 'aMatch', level: 'aLevel', bot: 'aBot' };

const status = find('imported', HTMLElement);
const risk = saying('backupOffer', create('small'));
findButton('export').before(create('p', {}, risk));
/** One file is merged after another, so that no answer is taken for another's. */
let importing = Promise.resolve();

/** @param {boolean} mayBeCleared */
export const showRisk = (mayBeCleared) => (risk.hidden = !mayBeCleared);

/** @param {Refusal['reason'] | 'tooBig' | 'noRoom'} reason */
function refuse(reason) {
  status.replaceChildren();
  notify(say('unchanged', say(reason, LARGEST_MB)));
  scrollTo(0, 0);
}

/**
 * A setting such as the pace changes which best is shown, so a file's are taken only on request.
 * @param {Record<string, unknown>} settings
 */
function offerSettings(settings) {
  const others = Object.entries(settings).filter(([name, value]) => typeof value === 'string' && value !== setting(name));
  const take = () => {
    for (const [name, value] of others) remember(name, `${value}`);
    location.reload();
  };
  return create('button', { hidden: others.length === 0, onclick: take }, say('takeSettings'));
}

/** @param {import('../generated/profile.d.ts').Unread} item */
const nameOf = ({ table, name, cause }) => create('small', {}, list(say(Object.hasOwn(KINDS, table) ? KINDS[table] : 'anItem', name), cause));

/**
 * @param {import('../site/archive.js').Tables} tables
 * @returns {Promise<import('../generated/profile.d.ts').Imported | null>}
 */
async function merge(tables) {
  await openProfile();
  return new Promise((resolve) => {
    on('imported', ({ outcome }) => resolve(outcome), { once: true });
    tellStorage({ import: { tables, lang: language() } });
  });
}

/** @param {string} text */
async function importText(text) {
  status.textContent = say('importing');
  scrollTo(0, 0);
  const tables = readArchive(text);
  const outcome = await merge(tables);
  if (!outcome) return refuse('noRoom');
  const { taken, bots, unread } = outcome;
  const sentences = [taken > 0 ? say('imported', taken) : say('nothingNew'), bots > 0 && say('botsHeld'), unread.length > 0 && say('unread', unread.length)];
  return status.replaceChildren(...sentences.filter(Boolean).map((text) => create('span', {}, `${text}`)), ...unread.slice(0, MOST_NAMED).map(nameOf), offerSettings(tables.setting ?? {}));
}

/** @param {string} text */
function importInTurn(text) {
  // Not when its turn comes: by then the notice may be the refusal of the file before.
  notify();
  importing = importing.then(() => importText(text)).catch((error) => {
    if (error instanceof Refusal) return refuse(error.reason);
    status.replaceChildren();
    return complain(error);
  });
}

findButton('export').onclick = saveBackup;
takeFiles('import', { megabytes: LARGEST_MB, tooBig: () => refuse('tooBig'), open: importInTurn });
