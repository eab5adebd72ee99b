// Takes the README's picture from dist/: the home screen, a level and a challenge, each on a phone.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium as driver } from '@playwright/test';
import { chromium } from '../tests/browser/browsers.js';
import { serve } from '../tests/browser/server.js';

/** @import { Page } from '@playwright/test' */

const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** @type {(args: string[], input?: string) => string} */
const coil = (args, input) => execFileSync('cargo', ['run', '--quiet', '--', ...args], { input, encoding: 'utf8' }).trim();
/** @param {string} flags */
const played = (flags) => JSON.parse(coil(['play', '--json', '--player=greedy', ...flags.split(' ')]));

/** @type {(page: Page, link: string, moves: string) => Promise<void>} Plays turn by turn. */
async function play(page, link, moves) {
  await page.goto(`#${link}&speed=turn`);
  await page.locator('[data-screen=game] .board').waitFor();
  await page.locator('coil-snake').evaluate((/** @type {import('../www/coil.js').CoilSnake} */ game, all) => {
    for (const move of all) game.steer(/** @type {'U'} */ (move));
  }, moves);
}

/** @type {['light' | 'dark', (page: Page) => Promise<void>][]} */
const SCREENS = [
  ['light', async (page) => {
    await page.goto('./');
    await page.locator('.root:not(.empty) .board').waitFor();
    await page.locator('coil-snake').evaluate((/** @type {import('../www/coil.js').CoilSnake} */ game) => game.seek(260));
  }],
  ['dark', async (page) => {
    const { link, parLink } = JSON.parse(readFileSync('levels/ladder.json', 'utf8'))[3];
    await play(page, link, JSON.parse(coil(['replay', '--json', parLink])).moves.slice(0, 130));
  }],
  ['light', async (page) => {
    const { width, height, mode, foods, seed, moves } = played('--size=12x20 --seed=3');
    const run = JSON.stringify({ width, height, mode, foods, seed, moves: played('--size=12x20 --seed=3 --goal=27').moves });
    await play(page, `${coil(['link'], run).split('#').at(-1)}&challenge`, moves);
  }],
];

const [site, browser] = [await serve(), await driver.launch(chromium)];
const pictures = [];
for (const [colorScheme, show] of SCREENS) {
  const page = await browser.newPage({ ...PHONE, colorScheme, baseURL: site.url, locale: 'en', serviceWorkers: 'block' });
  await show(page);
  // The end card is late on purpose, and the thumbnails come one by one.
  await page.waitForTimeout(2000);
  pictures.push(`<img width="390" style="border-radius:24px" src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`);
}
const sheet = await browser.newPage();
await sheet.setContent(`<main style="display:inline-flex;gap:20px">${pictures.join('')}</main>`);
await sheet.locator('main').screenshot({ path: 'docs/img/screens.png', omitBackground: true });
await browser.close();
site.close();
