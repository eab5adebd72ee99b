// The engines that the other tests do not run in: a smoke test each, and what WebKit does differently.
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

test.describe('WebKit', () => {
  test.skip(!webkit.driver || !webkit.display, 'WebKitWebDriver or xvfb-run is not installed');
  const MOVES = 'document.querySelector("coil-snake").record().moves';

  async function openBoard({ open, read }) {
    await open('#size=8&seed=1&speed=turn');
    await expect.poll(() => read('document.activeElement.localName')).toBe('coil-snake');
  }

  test('draws and plays the same game, takes keys, keeps a game and runs a race', ({ site }) => withWebKit(site, async (tab) => {
    const { open, post, press, read } = tab;
    await open('smoke.html');
    await expectSameGame(site);

    await openBoard(tab);
    await press('U');
    await expect.poll(() => read(MOVES)).toBe('U');
    await post('refresh');
    await expect.poll(() => read(MOVES)).toBe('U');

    await open('article.html#arena=cycle,loops&seed=1&size=4x4');
    await expect.poll(() => read('toggle.textContent')).toBe('Pause');
    expect(await read('speed.lastChild.selected = true')).toBe(true);
    await expect.poll(() => read('verdict.textContent')).toContain('won');
  }));

  test('a page that is left while it saves holds up no other, and saves on after Back', ({ site }) => withWebKit(site, async (tab) => {
    const { open, post, press, read } = tab;
    const expectRecent = async (text) => {
      await open('records.html');
      await expect.poll(() => read('[...recent.querySelectorAll("li")].map((row) => row.textContent)')).toEqual([expect.stringContaining(text)]);
    };
    await openBoard(tab);
    // As on a slow disk, a write lasts until the page is left.
    await read(`IDBObjectStore.prototype.put = new Proxy(IDBObjectStore.prototype.put, {
      apply(put, store, values) {
        const linger = () => (store.count().onsuccess = () => window.hasReturned || linger());
        window.isSaving = !!linger();
        return put.apply(store, values);
      },
    }), addEventListener('pageshow', () => (window.hasReturned = true))`);
    await press('U');
    await expect.poll(() => read('window.isSaving')).toBe(true);
    await expectRecent('Continue');

    await post('back');
    await expect.poll(() => read('document.activeElement.localName')).toBe('coil-snake');
    await press('LLLLL');
    await expect.poll(() => read('document.querySelector("coil-snake").status().ended')).toBe(true);
    await expectRecent('Watch');
  }));

  test('nor does a page that is left while it makes the database', ({ site, servers }) => withWebKit(site, async ({ post, read }) => {
    const leaving = readFileSync('dist/index.html', 'utf8').replace('<head>', `<head><script>
      IDBFactory.prototype.open = new Proxy(IDBFactory.prototype.open, { apply: (...call) => (location.assign('records.html'), Reflect.apply(...call)) });
    </script>`);
    // About half of such first visits end before the database is open.
    for (let visit = 0; visit < 4; visit++) {
      await post('url', { url: (await servers({ pages: { '/': leaving } })).url });
      await expect.poll(() => read('document.querySelector("#records").hidden')).toBe(false);
    }
  }));

  test("a solver's link in the editor covers its row, and not the board", ({ site }) => withWebKit(site, async ({ open, read }) => {
    const topmost = (selector) => read(`(({ x, y, width, height }) => document.elementFromPoint(x + width / 2, y + height / 2).localName)(
      document.querySelector('${selector}').getBoundingClientRect())`);
    await open('editor.html#size=6');
    await expect.poll(() => read('!document.querySelector("tbody a").scrollIntoView({ block: "center" })')).toBe(true);
    expect([await topmost('tbody td:last-child'), await topmost('#board')]).toEqual(['a', 'canvas']);
  }));
});
