// Smoke tests in the engines that the other tests do not run in.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { firefox, webkit } from './browsers.js';
import { blogPost, coil, expect, test } from './fixtures.js';
import { withWebKit } from './webkit.js';

/** Playwright cannot drive these browsers, so the page reports by asking for an address. */
const SMOKE = blogPost('coil.js', `<coil-snake player="planner" size="6" seed="1" speed="200" theme="light" overlay controls autoplay></coil-snake>
  <script>
    addEventListener('error', ({ message }) => fetch('/report/' + message));
    addEventListener('coil-error', ({ detail }) => fetch('/report/' + detail.message));
    addEventListener('coil-end', ({ detail, target }) => {
      const canvas = target.shadowRoot.querySelector('.board canvas');
      const pixels = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
      const blue = pixels.filter((value, index) => index % 4 === 2 && value > 150).length / (pixels.length / 4);
      fetch('/report/' + (blue > 0.4 ? detail.moves : 'blank'));
    });
  </script>`);

async function expectSameGame(site) {
  const reports = () => site.requests.filter((path) => path.startsWith('/report/'));
  await expect.poll(reports, { timeout: 90_000 }).not.toEqual([]);
  expect(reports()).toEqual([`/report/${JSON.parse(coil(['play', '--json', '--player=planner', '--size=6', '--seed=1'])).moves}`]);
}

test.beforeEach(({ site }) => {
  site.pages['/smoke.html'] = SMOKE;
});

test('Firefox draws and plays the same game', async ({ site }, info) => {
  test.skip(!firefox, 'Firefox is not installed; FIREFOX can name its path');
  const profile = info.outputPath('profile');
  mkdirSync(profile);
  writeFileSync(join(profile, 'user.js'), readFileSync('tests/fixtures/firefox-prefs.txt'));
  const browser = spawn(firefox, ['--headless', '--no-remote', '--profile', profile, `${site.url}smoke.html`], { stdio: 'ignore' });
  try {
    await expectSameGame(site);
  } finally {
    browser.kill();
    await once(browser, 'exit');
  }
});

test('WebKit draws and plays the same game, takes keys, keeps a game and runs a race', async ({ site }) => {
  test.skip(!webkit.driver || !webkit.display, 'WebKitWebDriver or xvfb-run is not installed');
  await withWebKit(async (post) => {
    const open = (path) => post('url', { url: site.url + path });
    const read = (expression) => post('execute/sync', { script: `return ${expression}`, args: [] }).catch(String);
    const moves = () => read('document.querySelector("coil-snake").record().moves');
    await open('smoke.html');
    await expectSameGame(site);

    await open('#size=8&seed=1&speed=turn');
    await expect.poll(() => read('document.activeElement.localName')).toBe('coil-snake');
    const arrowUp = ['keyDown', 'keyUp'].map((type) => ({ type, value: '\uE013' }));
    await post('actions', { actions: [{ type: 'key', id: 'keyboard', actions: arrowUp }] });
    await expect.poll(moves).toBe('U');
    await post('refresh');
    await expect.poll(moves).toBe('U');

    await open('article.html#arena=cycle,loops&seed=1&size=4x4');
    await expect.poll(() => read('document.querySelector("#verdict").textContent')).toContain('won');
  });
});
