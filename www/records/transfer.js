// Export and Import.

import { create } from '../base/dom.js';
import { LARGEST_MB, Refusal, readArchive } from '../site/archive.js';
import { saveBackup } from '../site/backup.js';
import { takeFiles } from '../site/files.js';
import { find, findButton } from '../site/find.js';
import { notify } from '../site/notice.js';
import { on, tellStorage } from '../site/profile.js';
import { remember, setting } from '../site/settings.js';
import { language, saying } from '../site/words.js';
import { say } from './words.js';

const status = find('imported', HTMLElement);
const risk = saying('backupOffer', create('small'));
findButton('export').before(create('p', {}, risk));

/** @param {boolean} mayBeCleared */
export const showRisk = (mayBeCleared) => (risk.hidden = !mayBeCleared);

/** @param {Refusal['reason'] | 'tooBig' | 'noRoom'} reason */
function refuse(reason) {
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

/** @param {string} text */
function importText(text) {
  notify();
  status.replaceChildren();
  try {
    const tables = readArchive(text);
    status.textContent = say('importing');
    on('imported', ({ outcome }) => {
      status.replaceChildren();
      if (!outcome) return refuse('noRoom');
      const { taken, bots, unread } = outcome;
      const sentences = [taken > 0 ? say('imported', taken) : say('nothingNew'), bots > 0 && say('botsHeld'), unread.length > 0 && say('unread', unread.length, unread[0])];
      status.append(create('span', {}, sentences.filter(Boolean).join(' ')), offerSettings(tables.setting ?? {}));
      return status.scrollIntoView({ block: 'nearest' });
    }, { once: true });
    tellStorage({ import: { tables, lang: language() } });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refuse(error.reason);
  }
}

findButton('export').onclick = saveBackup;
takeFiles('import', { megabytes: LARGEST_MB, tooBig: () => refuse('tooBig'), open: importText });
