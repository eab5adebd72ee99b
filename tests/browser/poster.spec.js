// Posters: what shows, and what is fetched, before a figure is needed.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { defer } from '../../www/base/scheduler.js';
import { blogPost, expect, frames, test } from './fixtures.js';

const POSTER = '<svg slot="poster" role="img" aria-label="A poster" viewBox="0 0 12 6" style="display:block;width:100%"><rect width="12" height="6" fill="green"/></svg>';
const still = (more = 'view="board"') => `<coil-snake link="player=astar&size=12x6&seed=1&t=5" overlay ${more} style="display:block;width:300px">${POSTER}</coil-snake>`;

const hasWasm = (site) => site.requests.some((path) => path.endsWith('.wasm'));
const boxes = (page) => page.locator('coil-snake').evaluateAll((all) => all.map(({ offsetTop, offsetHeight }) => [offsetTop, offsetHeight]));

async function open(page, site, body) {
  site.pages['/post.html'] = blogPost('coil.js', body);
  await page.goto('post.html');
  await page.evaluate(() => customElements.whenDefined('coil-snake').then(() => {}));
  await frames(page);
}

test('five stills cost under 55 kB until a touch, which shifts nothing', async ({ page, site }) => {
  const kinds = ['view="board"', 'view="board search sentence legend"', 'view="board score timeline"', 'view="board" edit', 'controls'];
  await page.setViewportSize({ width: 800, height: 2000 });
  await open(page, site, kinds.map((kind) => still(kind)).join(''));
  await page.mouse.move(100, 100);
  await frames(page);
  const files = site.requests.filter((path) => !/post|favicon/.test(path));
  expect(files).toEqual(['/coil.js']);
  expect(gzipSync(readFileSync('dist/coil.js')).length).toBeLessThan(55_000);
  await expect(page.getByRole('img', { name: 'A poster' })).toHaveCount(5);

  const before = await boxes(page);
  await page.mouse.click(100, 100);
  await expect(page.locator('.board:visible')).toHaveCount(5);
  await expect(page.getByRole('img', { name: 'A poster' })).toHaveCount(0);
  expect(await boxes(page)).toEqual(before);
  await expect.poll(() => page.locator('coil-snake').first().evaluate((element) => element.status().moves)).toBeGreaterThan(5);
});

test('a press on a poster that may be edited is an edit', async ({ page, site }) => {
  await open(page, site, still('view="board" edit="walls"'));
  const { x, y } = await page.locator('coil-snake').boundingBox();
  await page.mouse.click(x + 5, y + 5);
  await expect.poll(() => page.locator('coil-snake').evaluate((element) => element.ready.then(() => element.board().walls))).toEqual([[0, 0]]);
});

for (const parts of ['controls', 'view="board timeline"']) {
  test(`the keys play a poster with ${parts}, and keep their place`, async ({ page, site }) => {
    const { promise, resolve } = defer();
    await page.route('**/*.wasm', (route) => promise.then(() => route.continue()));
    await open(page, site, still(parts));
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    resolve();
    await expect(page.getByRole('button', { name: 'Pause' })).toBeFocused();
  });
}

test('a press on a poster plays it, also if the board comes before the button lifts', async ({ page, site }) => {
  await open(page, site, still());
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await expect(page.locator('.board')).toBeVisible();
  await page.mouse.up();
  await expect(page.getByRole('button', { name: 'Pause' })).toBeAttached();
});

test('another game does not keep the room of the poster', async ({ page, site }) => {
  await open(page, site, still());
  await page.locator('coil-snake').evaluate((element) => (element.link = 'size=6'));
  await expect.poll(async () => (await boxes(page))[0][1]).toBe(300);
});

for (const [cause, wake] of Object.entries({
  'Tab': (page) => page.keyboard.press('Tab'),
  'a script that asks': (page) => page.locator('coil-snake').evaluate((element) => element.ready),
  'another game': (page) => page.locator('coil-snake').evaluate((element) => (element.link = 'size=6')),
  'autoplay': (page) => page.locator('coil-snake').evaluate((element) => (element.autoplay = true)),
})) {
  test(`${cause} opens the game, and a new theme does not`, async ({ page, site }) => {
    await open(page, site, still());
    await page.locator('coil-snake').evaluate((element) => (element.theme = 'dark'));
    await frames(page);
    expect(hasWasm(site)).toBe(false);
    await wake(page);
    await expect(page.locator('.board')).toBeVisible();
  });
}

for (const [tag, markup] of Object.entries({ 'coil-snake': still('view="board" autoplay'), 'coil-race': '<coil-race players="cycle,loops" autoplay></coil-race>' })) {
  test(`an autoplaying ${tag} far below fetches nothing until the reader nears it`, async ({ page, site }) => {
    await open(page, site, `<div style="height:5000px"></div>${markup}`);
    expect(hasWasm(site)).toBe(false);
    await page.evaluate(() => scrollTo(0, 3800));
    await expect.poll(() => hasWasm(site)).toBe(true);
    await page.evaluate(() => scrollTo(0, 5000));
    await expect(page.getByRole('button', { name: 'Pause' })).toBeAttached();
  });
}

test('under reduced motion an autoplaying poster waits behind its play button', async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, site, still('view="board" autoplay'));
  expect(hasWasm(site)).toBe(false);
  await page.getByRole('button', { name: 'Play' }).click();
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test("each of the article's figures shows its poster", async ({ page }) => {
    await page.goto('article.html');
    const figures = await page.locator('coil-snake[view]').count();
    expect(figures).toBeGreaterThan(10);
    await expect(page.locator('coil-snake > svg:visible')).toHaveCount(figures);
  });
});
