// The engines that the other tests do not run in: a smoke test each, and what WebKit does differently.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { firefox, webkit } from './browsers.js';
import { blogPost, coil, expect, test } from './fixtures.js';
import { escapee } from './guards.js';
import { withWebKit } from './webkit.js';

/** Runs in the page, which Playwright cannot drive in these browsers. It reports by asking for an address. */
async function smoke(botLink, lines) {
  const until = async (look) => {
    while (!look()) await new Promise((resolve) => setTimeout(resolve, 50));
    return look();
  };
  const frame = document.querySelector('iframe');
  const open = (src) => new Promise((resolve) => Object.assign(frame, { src, onload: () => resolve(frame.contentDocument) }));
  const game = document.querySelector('coil-snake');
  const { detail } = await new Promise((resolve) => game.addEventListener('coil-end', resolve));
  await new Promise(requestAnimationFrame);
  const canvas = game.shadowRoot.querySelector('.board canvas');
  const pixels = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
  const isDrawn = pixels.filter((value, index) => index % 4 === 2 && value > 150).length / (pixels.length / 4) > 0.4;
  game.remove();

  const workshop = await open(botLink);
  (await until(() => workshop.querySelector('#held:not([hidden]) button'))).click();
  await until(() => workshop.querySelectorAll('#log span').length === lines);
  const log = [...workshop.querySelectorAll('#log span')].map(({ textContent }) => textContent);

  const page = await open('./#size=8&seed=1&speed=turn');
  const board = await until(() => page.querySelector('[data-screen=game] coil-snake'));
  await until(() => board.status().phase === 'waiting');
  board.steer('U');
  // Another page reads it from the database.
  const other = document.body.appendChild(Object.assign(document.createElement('iframe'), { src: 'records.html' }));
  const row = await until(() => other.contentDocument?.querySelector('#recent li'));
  return { moves: detail.moves, isDrawn, log, stored: row.querySelector('a[id$=watch]').hash };
}

function smokePage(site) {
  const { source, log } = escapee(site);
  const call = `(${smoke})('workshop.html#code=${deflateSync(source).toString('base64url')}', ${log.length})`;
  return blogPost('coil.js', `<coil-snake player="planner" size="6" seed="1" speed="200" theme="light" overlay controls autoplay></coil-snake>
    <iframe width="1000" height="600"></iframe>
    <script>
      const report = (result) => fetch('/report/' + encodeURIComponent(JSON.stringify(result)));
      addEventListener('error', ({ message }) => report(message));
      addEventListener('coil-error', ({ detail }) => report(detail.message));
      ${call}.then(report, (error) => report(String(error)));
    </script>`);
}

async function expectSmokeToPass(site) {
  const reports = () => site.requests.filter((path) => path.startsWith('/report/')).map((path) => JSON.parse(decodeURIComponent(path.slice('/report/'.length))));
  await expect.poll(reports, { timeout: 90_000 }).not.toEqual([]);
  const { moves } = JSON.parse(coil(['play', '--json', '--player=planner', '--size=6', '--seed=1']));
  expect(reports()).toEqual([{ moves, isDrawn: true, log: escapee(site).log, stored: expect.any(String) }]);
  expect(JSON.parse(coil(['replay', '--json', reports()[0].stored])).moves).toBe('U');
  expect(site.requests).not.toContain('/leak.js');
}

test.beforeEach(({ site }) => {
  site.pages['/smoke.html'] = smokePage(site);
});

test('Firefox draws and plays the same game, guards a bot and stores a game', async ({ site }, info) => {
  test.skip(!firefox, 'Firefox is not installed; FIREFOX can name its path');
  const profile = info.outputPath('profile');
  mkdirSync(profile);
  writeFileSync(join(profile, 'user.js'), readFileSync('tests/fixtures/firefox-prefs.txt'));
  const browser = spawn(firefox, ['--headless', '--no-remote', '--profile', profile, `${site.url}smoke.html`], { stdio: 'ignore' });
  try {
    await expectSmokeToPass(site);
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

  test('passes the same smoke test, takes keys, keeps a game and runs a race', ({ site }) => withWebKit(site, async (tab) => {
    const { open, post, press, read } = tab;
    await open('smoke.html');
    await expectSmokeToPass(site);

    await openBoard(tab);
    await press('U');
    await expect.poll(() => read(MOVES)).toBe('U');
    await post('refresh');
    await expect.poll(() => read(MOVES)).toBe('U');

    await open('article.html#arena=cycle,loops&seed=1&size=4x4');
    await expect.poll(() => read('toggle.textContent')).toBe('Pause');
    expect(await read('speed.lastChild.selected = true')).toBe(true);
    await expect.poll(() => read("track.querySelector('coil-race').status().verdict")).toBe('winner');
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
