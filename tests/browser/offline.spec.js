// The service worker: a visit keeps the whole site, and one release replaces another.
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RETIRING, keepOffline } from '../../scripts/bundler/offline.js';
import { blogPost, expect, test } from './fixtures.js';
import { expectGame, gameOn, openLink, press } from './page.js';

test.use({ serviceWorkers: 'allow' });

const GAME = '#size=10&seed=1&speed=turn';
const PAGES = readdirSync('dist').filter((name) => name.endsWith('.html') && name !== 'embed.html');

const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);
const lazyModule = (page) => page.evaluate(async () => (await import(document.querySelector('[name=lazy]').content)).default);

/** Looks for an update, and gives the state in which it ends. A look that joins the end of the last one finds none. */
const update = (page) => page.evaluate(async () => {
  const { installing: worker } = await (await navigator.serviceWorker.ready).update();
  while (worker && !['activated', 'redundant'].includes(worker.state)) await new Promise((resolve) => (worker.onstatechange = resolve));
  return worker?.state;
});

/** Puts the site in `root`, as a release whose game page has a module of its own to load later. */
async function publish(root, letter) {
  rmSync(root, { recursive: true, force: true });
  cpSync('dist', root, { recursive: true });
  const lazy = `lazy-${letter.repeat(8)}.js`;
  writeFileSync(join(root, lazy), `export default '${letter}';`);
  for (const name of PAGES) {
    const html = readFileSync(join(root, name), 'utf8');
    writeFileSync(join(root, name), html.replace(/<meta name="coil-release"[^]*?<\/script>/, `<meta name="lazy" content="./${lazy}">`));
  }
  await keepOffline(root, readdirSync(root).find((name) => name.startsWith('offline-')));
}

test('one visit to the article, under a sub-path, makes the site installable and playable with no network', async ({ page, servers }) => {
  const site = await servers({ base: '/games/coil/' });
  await page.goto(`${site.url}article.html`);
  await kept(page);
  const { manifest, errors } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect([manifest.startUrl, manifest.scope, errors]).toEqual([site.url, site.url, []]);
  site.close();

  for (const { url, sizes } of manifest.icons) {
    const picture = await page.evaluateHandle(async (icon) => createImageBitmap(await (await fetch(icon)).blob()), url);
    expect(await picture.evaluate(({ width, height }) => `${width}x${height}`)).toBe(sizes);
  }
  // Any file that a page lacks is an error in the console.
  for (const name of PAGES) {
    await Promise.all([page.waitForResponse((response) => response.url().endsWith('.wasm') && response.ok()), page.goto(site.url + name)]);
  }
  await openLink(page, `${site.url}?size=10&seed=1&speed=turn`);
  await press(page, 'UUL');
  await expectGame(page, { moves: 'UUL' });
});

test('a release takes over only when it is whole, and a game in an open tab keeps its own', async ({ page, context, servers }, { outputDir }) => {
  const root = join(outputDir, 'site');
  await publish(root, 'A');
  // Some hosts add to a page.
  const site = await servers({ root, pages: { '/editor.html': `${readFileSync(join(root, 'editor.html'))}<!-- Served by a host -->` } });
  await openLink(page, site.url + GAME);
  await kept(page);
  await press(page, 'UU');
  await page.evaluate(() => navigator.serviceWorker.addEventListener('controllerchange', () => (window.overtaken = true)));

  const faults = { X: ['/editor.html', site.pages['/editor.html']], Y: ['/lazy-YYYYYYYY.js', null], Z: ['/lazy-ZZZZZZZZ.js', 'export def'] };
  delete site.pages['/editor.html'];
  // A page of the old release, a missing module, and one that is cut short.
  for (const [letter, [path, body]] of Object.entries(faults)) {
    site.pages[path] = body;
    await publish(root, letter);
    await expect.poll(() => update(page), path).toBe('redundant');
    await publish(root, 'A');
    delete site.pages[path];
  }
  const second = await context.newPage();
  await second.goto(`${site.url}editor.html`);
  expect(await lazyModule(second)).toBe('A');

  await publish(root, 'B');
  await expect.poll(() => update(page).then(() => page.evaluate(() => window.overtaken))).toBe(true);
  site.close();
  await second.reload();
  expect(await lazyModule(second)).toBe('B');
  await second.close();
  expect(await lazyModule(page)).toBe('A');
  await press(page, 'L');
  await expectGame(page, { moves: 'UUL' });
  expect(await page.evaluate(() => window.overtaken), 'the tab has not reloaded').toBe(true);

  await page.reload();
  expect(await lazyModule(page)).toBe('B');
  await expectGame(page, { moves: 'UUL' });
  await expect.poll(() => cacheCount(page)).toBe(1);
});

test('an app that stays open finds a release, and one whose cache was emptied is kept again', async ({ page, servers }, { outputDir }) => {
  const root = join(outputDir, 'site');
  await publish(root, 'A');
  const site = await servers({ root });
  await openLink(page, site.url + GAME);
  await kept(page);
  const comeBack = () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const files = () => page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().map(({ url }) => url).sort());
  await publish(root, 'B');
  await page.evaluate(() => navigator.serviceWorker.addEventListener('controllerchange', () => (window.overtaken = true)));
  await expect.poll(() => comeBack().then(() => page.evaluate(() => window.overtaken))).toBe(true);

  await page.reload();
  await expect.poll(() => cacheCount(page)).toBe(1);
  const whole = await files();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(files).toEqual(whole);
  site.close();
  await page.goto(`${site.url}editor.html`);
  expect(await lazyModule(page)).toBe('B');
});

test('the manifest is fetched with cookies, for a site behind a sign-in', async ({ page, context, site }) => {
  await context.addCookies([{ name: 'pass', value: '1', url: site.url }]);
  // A worker would fetch it too.
  site.pages['/sw.js'] = '';
  await page.goto('./');
  await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(site.cookies['/manifest.webmanifest']).toBe('pass=1');
});

test('an embed registers no worker and gets nothing from one, and a development server retires it', async ({ page, site }) => {
  const workers = () => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
  site.pages['/post.html'] = blogPost('coil.js', `<coil-snake></coil-snake><iframe src="embed.html${GAME}"></iframe><iframe src="./${GAME}"></iframe>`);
  async function readPost() {
    await page.goto('post.html');
    for (const frame of page.frames()) await gameOn(frame).evaluate((element) => element.ready);
  }
  await readPost();
  expect([await workers(), site.requests.includes('/sw.js')]).toEqual([0, false]);

  await page.goto('./');
  await kept(page);
  site.requests.length = 0;
  await readPost();
  const fetched = site.requests.map((path) => path.replace(/-\w+\./, '.'));
  expect(fetched).toEqual(expect.arrayContaining(['/post.html', '/coil.js', '/coil.wasm', '/embed.html', '/embed.js']));
  expect(fetched).not.toContain('/site.wasm');

  Object.assign(site.pages, { '/sw.js': RETIRING, '/': '<title>Being developed</title>' });
  await page.evaluate(async () => void await (await navigator.serviceWorker.ready).update());
  await expect.poll(workers).toBe(0);
  await page.goto('./');
  await expect(page).toHaveTitle('Being developed');
});
