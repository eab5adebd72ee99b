// Finds the browsers that the tests drive. Run as a script, it says how to get a missing one.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function find(setting, names, installed = '') {
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return process.env[setting] || [...onPath, installed].find((path) => existsSync(path));
}

export const firefox = find('FIREFOX', ['firefox-esr', 'firefox'], '/Applications/Firefox.app/Contents/MacOS/firefox');

/** WebKitGTK's driver has no headless mode, so it runs on a display of its own. */
export const webkit = { driver: find('WEBKIT_DRIVER', ['WebKitWebDriver']), display: find('XVFB_RUN', ['xvfb-run']) };

export const chromium = {
  executablePath: find(
    'CHROMIUM',
    // The headless shell has no browser around it to start for each test, which halves the run.
    ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'],
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
};

if (process.argv[1] === fileURLToPath(import.meta.url) && !chromium.executablePath) {
  console.error('coil: Chromium is missing: install it (apt install chromium), or set CHROMIUM to the path of Chrome');
  process.exitCode = 1;
}
