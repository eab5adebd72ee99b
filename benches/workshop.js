// Times the workshop's Test on the release build: `scripts/build && node benches/workshop.js [RUNS]`.
import { chromium as driver } from '@playwright/test';
import { chromium } from '../tests/browser/browsers.js';
import { serve } from '../tests/browser/server.js';

const RUNS = Number(process.argv[2] ?? 3);

/** Tours an even board, so it wins every game, and is asked as often as a bot can well be. */
const TOUR = `function move({ snake: [[x, y]], width, height, heading }) {
  if (x === 0) return y === 0 ? 'R' : 'U';
  if (y % 2 === 0) return x === width - 1 ? 'D' : 'R';
  return heading === 'R' || (x === 1 && y < height - 1) ? 'D' : 'L';
}`;

const BOTS = ['starter/toward-food', 'saved/tour', 'starter/tail-check'];

/** Runs in the page. Gives the seconds until the bot's row is there, and until the whole table is. */
async function timeTest() {
  const start = performance.now();
  const until = async (done) => {
    while (!done()) await new Promise((resolve) => setTimeout(resolve, 50));
    return ((performance.now() - start) / 1000).toFixed(2);
  };
  const [worst, progress, results] = ['worst', 'progress', 'results'].map((id) => document.getElementById(id));
  document.getElementById('test').click();
  await until(() => !results.hidden);
  const times = `the bot ${await until(() => !worst.disabled)} s, the table ${await until(() => progress.hidden)} s`;
  return `${times}. ${document.getElementById('verdict').textContent}`;
}

const site = await serve();
const browser = await driver.launch(chromium);
const protocol = await browser.newBrowserCDPSession();
/** Of all the browser's processes. On a busy machine it says more than the clock does. */
const cpuSeconds = async () => (await protocol.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
try {
  for (const choice of BOTS) {
    for (let run = 0; run < RUNS; run++) {
      // A new page has not yet played the built-in solvers' games.
      const page = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
      await page.addInitScript((source) => window === top && localStorage.setItem('coil.v2.bot.tour', JSON.stringify({ source })), TOUR);
      await page.goto(`${site.url}workshop.html`);
      await page.locator('#bots').selectOption(choice);
      await page.locator('coil-snake').evaluate((game) => game.ready);
      const before = await cpuSeconds();
      const result = await page.evaluate(timeTest);
      console.log(`CPU ${(await cpuSeconds() - before).toFixed(2)} s, ${result}`);
      await page.close();
    }
  }
} finally {
  await browser.close();
  site.close();
}
