// Saves all that is stored as one file.

import { writeArchive } from './archive.js';
import { today } from './dates.js';
import { on, tellStorage } from './profile.js';
import { download } from './save.js';
import { allSettings } from './settings.js';

export const saveBackup = () => tellStorage('export');

on('exported', ({ tables, whole }) => {
  const name = `coil-records-${today()}${whole ? '' : '-partial'}.json`;
  download(new Blob([writeArchive({ ...tables, setting: allSettings() })], { type: 'application/json' }), name);
});
