// Saves all that is stored as one file.

import { writeArchive } from './archive.js';
import { today } from './dates.js';
import { download } from './files.js';
import { happen, on, tellStorage } from './profile.js';
import { allSettings } from './settings.js';

export const saveBackup = () => tellStorage('export');

on('exported', ({ tables }) => {
  download(new Blob([writeArchive({ ...tables, setting: allSettings() })], { type: 'application/json' }), `coil-records-${today()}.json`);
  happen('backupSettled');
});
