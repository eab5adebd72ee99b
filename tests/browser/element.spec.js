// <coil-snake> as a guest in a blog post.
import { expect, frames, movesOf, recordOf, test } from './fixtures.js';
import { exposeMemory } from './memory.js';
import { PHONE, button, drag } from './page.js';

const TALL = '<div style="height:3000px"><a href="#end">next</a></div>';
const SOLVER = '<coil-snake player="loops" size="10" seed="42" autoplay></coil-snake>';

const keepsMoving = async (game) => {
  const before = await movesOf(game);
  await expect.poll(() => movesOf(game)).not.toBe(before);
};

/** How many frames the page asks for while twenty go by. */
const framesAsked = (page) => page.evaluate(async () => {
  const real = requestAnimationFrame.bind(window);
  let asked = 0;
  for (let frame = 0; frame < 60; frame++) {
    if (frame === 40) window.requestAnimationFrame = (callback) => (asked++, real(callback));
    await new Promise(real);
  }
  window.requestAnimationFrame = real;
  return asked;
});

test('its seed link and its replay link open the same game', async ({ page, post }) => {
  await post('<coil-snake></coil-snake>');
  const records = await page.evaluate(async () => {
    const make = (attributes) => {
      const element = document.createElement('coil-snake');
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      return document.body.appendChild(element);
    };
    const first = make({ player: 'shortcut', size: '7x5', mode: 'wrap' });
    first.step(30);
    await first.ready;
    const others = [make({ link: first.seedLink() }), make({ link: first.replayLink() })];
    for (const other of others) other.seek(30);
    await Promise.all(others.map(({ ready }) => ready));
    return [first, ...others].map((element) => element.record());
  });
  expect(records[0].moves).toHaveLength(30);
  expect(records).toEqual([records[0], records[0], records[0]]);
});

test("seeking past a person's last move does not play for them", async ({ post }) => {
  const game = await post('<coil-snake seed="1"></coil-snake>');
  await game.evaluate((element) => (element.step(2), element.seek(500)));
  expect(await movesOf(game)).toBe('RR');
});

test('a bad attribute leaves the game running, and its notice goes when it is put right', async ({ page, post }) => {
  const game = await post(SOLVER);
  const set = (name, value) => game.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  for (const [name, bad, good] of [['foods', '99', '1'], ['speed', 'warp', '3'], ['theme', 'pink', 'dark']]) {
    const heard = page.evaluate(() => new Promise((resolve) => addEventListener('coil-error', ({ detail }) => resolve(detail.message))));
    await set(name, bad);
    expect(await heard).toContain(`${name} "${bad}"`);
    await expect(game.getByRole('alert')).toContainText(bad);
    expect((await recordOf(game)).width).toBe(10);
    await set(name, good);
    await expect(game.getByRole('alert')).toBeHidden();
  }
  await keepsMoving(game);
});

test('the browser reads a speed as the command does', async ({ post }) => {
  const game = await post('<coil-snake player="loops"></coil-snake>');
  const read = { 7.5: '7.5', '.5': '0.5', '5.': '5', '+1E3': '1000', '７．５': '7.5', '0.10000000000000001': '0.1' };
  const refused = ['0x10', '0b11', '1e', '1_0', 'Infinity', '0.09', '1000001'];
  const speedFor = (speed) => game.evaluate((element, text) => element.load(`size=8&speed=${text}`).then(() => element.status().speed, () => null), encodeURIComponent(speed));
  for (const [text, speed] of Object.entries(read)) expect(await speedFor(text), text).toBe(speed);
  for (const text of refused) expect(await speedFor(text), text).toBe(null);
});

test('keys scroll the post until the reader chooses to play, and Tab leaves', async ({ page, post }) => {
  const game = await post(`<coil-snake seed="1" speed="turn" autoplay style="height:400px"></coil-snake>${TALL}`);
  const url = page.url();
  const scrolled = () => page.evaluate(() => scrollY);
  expect(await page.evaluate(() => document.activeElement.localName)).toBe('body');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowDown');
  await expect.poll(scrolled).toBe(40);
  expect(await movesOf(game)).toBe('');

  await page.keyboard.press('Enter');
  await expect(page.locator('.card')).toContainText('Press an arrow key');
  for (const key of ['ArrowDown', 'ArrowDown', 'Space', 'Space']) await page.keyboard.press(key);
  await frames(page, 20);
  expect([await movesOf(game), await scrolled(), page.url()]).toEqual(['DD', 40, url]);
  await page.keyboard.press('Tab');
  await expect(page.getByText('next')).toBeFocused();
});

test("a click on a solver's board takes no keys", async ({ page, post }) => {
  await post(SOLVER + TALL);
  await page.locator('.board').click();
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a swipe scrolls the post until the reader chooses to play', async ({ page, post }) => {
    const game = await post(`<div style="height:200px"></div><coil-snake seed="1" speed="turn"></coil-snake>${TALL}`);
    const swipeUp = async () => {
      const lift = await drag(page, [[60, 400], [60, 380], [60, 360], [60, 340]]);
      // A finger that rests before it lifts flings nothing.
      await frames(page, 20);
      await lift();
      return page.evaluate(() => scrollY);
    };
    await expect(button(page, 'Play').first()).toBeVisible();
    const scrolled = await swipeUp();
    expect([scrolled > 0, await movesOf(game)]).toEqual([true, '']);
    await button(page, 'Play').first().tap();
    await expect(page.locator('.card')).toContainText('Swipe');
    expect([await swipeUp(), await movesOf(game)]).toEqual([scrolled, 'U']);
  });
});

test('it does no work while off screen, paused, hidden or removed', async ({ page, post }) => {
  const game = await (await post(SOLVER + TALL)).elementHandle();
  const states = [
    [() => scrollTo(0, 2000), () => scrollTo(0, 0)],
    [(element) => element.pause(), (element) => element.play()],
    [(element) => (element.hidden = true), (element) => (element.hidden = false)],
    [(element) => element.remove(), (element) => document.body.prepend(element)],
  ];
  for (const [stop, start] of states) {
    expect(await framesAsked(page)).toBeGreaterThan(0);
    await game.evaluate(stop);
    expect(await framesAsked(page)).toBe(0);
    await game.evaluate(start);
    await keepsMoving(game);
  }
});

test('moving it keeps its game, at once or later', async ({ page, post }) => {
  const game = await post('<coil-snake player="lookahead" size="8"></coil-snake><p></p>');
  await game.evaluate((element) => element.step(50));
  const record = await recordOf(game);
  await game.evaluate((element) => document.querySelector('body > p').append(element));
  expect(await recordOf(game)).toEqual(record);
  const handle = await game.elementHandle();
  await handle.evaluate((element) => element.remove());
  await frames(page);
  await handle.evaluate((element) => document.body.append(element));
  await expect(game.locator('.moves dd')).toHaveText('50');
  expect(await recordOf(game)).toEqual(record);
});

test('removed elements give back their wasm memory, and are collected', async ({ page, post }) => {
  await page.addInitScript(exposeMemory);
  await post('<coil-snake></coil-snake>');
  const churn = () => page.evaluate(async () => {
    for (let round = 0; round < 15; round++) {
      const element = document.createElement('coil-snake');
      Object.entries({ size: 128, player: 'lookahead', seed: 1 }).forEach((pair) => element.setAttribute(...pair));
      await document.body.appendChild(element).ready;
      element.step(5);
      element.remove();
      (window.gone ??= []).push(new WeakRef(element));
      await new Promise(requestAnimationFrame);
    }
    return window.memory.buffer.byteLength;
  });
  expect(await churn()).toBe(await churn());
  await expect.poll(async () => (await page.requestGC(), page.evaluate(() => window.gone.filter((ref) => ref.deref()).length))).toBe(0);
});

test('ten share one download, a bad one stops no other, and a second script is harmless', async ({ page, post, site }) => {
  const tag = (size) => `<coil-snake player="loops" size="${size}" autoplay style="width:240px;height:260px;float:left"></coil-snake>`;
  const bad = await post(`<script type="module" src="coil.js?again"></script>${tag('huge')}${tag(12).repeat(9)}`);
  await expect(bad.getByRole('alert')).toContainText('size "huge"');
  await expect(bad.evaluate((element) => element.ready)).rejects.toThrow('size "huge"');
  for (const game of (await page.locator('coil-snake').all()).slice(1)) await keepsMoving(game);
  expect(site.requests.filter((path) => path.endsWith('.wasm'))).toHaveLength(1);
});

const SHOWN = 'player="layered" size="14x9" overlay controls autoplay';

for (const [width, attributes] of [[240, SHOWN], [400, 'link="#player=layered&size=14x9&overlay&controls&autoplay"'], [900, SHOWN]]) {
  test(`it fits ${width} px with no layout shift`, async ({ page, post }) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route('**/*.wasm', (route) => held.then(() => route.continue()));
    const loaded = post(`<div style="width:${width}px"><coil-snake ${attributes}></coil-snake></div>`);
    await page.waitForFunction(() => customElements.get('coil-snake'));
    const reserved = await page.locator('coil-snake').boundingBox();
    release();
    const game = await loaded;
    await expect(game.locator('.score dd')).toHaveText(/[1-9]/);
    expect(await game.boundingBox()).toEqual({ ...reserved, width });
    for (const part of await game.locator('.board, button:visible, select, dd:visible').all()) {
      const box = await part.boundingBox();
      expect(box.x >= reserved.x && box.x + box.width <= reserved.x + width).toBe(true);
    }
  });
}

test("the host's CSS stays out", async ({ page, post }) => {
  const tag = '<coil-snake player="loops" size="8" seed="1" theme="light" controls style="width:400px"></coil-snake>';
  const shoot = async (game) => (await frames(page), game.screenshot());
  const plain = await shoot(await post(tag));
  const hostile = 'html { font-size: 40px } * { color: red; font: italic 30px serif; letter-spacing: 5px; text-transform: uppercase } button, canvas { display: none !important }';
  const game = await post(`<style>${hostile}</style>${tag}`);
  expect((await shoot(game)).equals(plain)).toBe(true);
});

test.describe('under reduced motion', () => {
  test.use({ reducedMotion: 'reduce' });

  test('autoplay waits for a click', async ({ page, post }) => {
    const game = await post(SOLVER);
    await frames(page, 20);
    expect(await movesOf(game)).toBe('');
    await button(page, 'Play').first().click();
    await keepsMoving(game);
  });
});

test('a failure lasts until it is put right, and then the game asked for opens', async ({ post }) => {
  const game = await post('<coil-snake player="loops" size="10"></coil-snake>');
  const set = (attributes) => game.evaluate((element, all) => {
    for (const pair of Object.entries(all)) element.setAttribute(...pair);
    return element.ready.then(() => element.record().width, () => 'rejected');
  }, attributes);
  expect(await set({ size: 6, speed: 'fast' })).toBe('rejected');
  expect(await set({ overlay: '' })).toBe('rejected');
  await expect(game.getByRole('alert')).toContainText('fast');
  expect(await set({ speed: 5 })).toBe(6);
  await set({ overlay: 'false', theme: 'drak' });
  await expect(game.getByRole('alert')).toContainText('drak');
});

test('a game that a script starts asks for a click until it has the keys', async ({ page, post }) => {
  const game = await post('<coil-snake seed="1" speed="turn"></coil-snake>');
  await game.evaluate((element) => element.play());
  await frames(page);
  await expect(page.locator('.card')).toHaveText('Play');
  await game.evaluate((element) => element.focus());
  await expect(page.locator('.card')).toContainText('Press an arrow key');
  await page.keyboard.press('ArrowUp');
  expect(await movesOf(game)).toBe('U');
});

for (const [width, height] of [[600, 300], [343, 520], [500, 400]]) {
  test(`the thinking view leaves room for the board in ${width}x${height}`, async ({ page, post }) => {
    const game = await post(`<coil-snake player="lookahead" controls overlay style="width:${width}px;height:${height}px"></coil-snake>`);
    await expect(page.locator('.sentence')).toContainText('Food');
    const [whole, board, panel] = await Promise.all([game, page.locator('.board'), page.locator('.panel')].map((part) => part.boundingBox()));
    expect(board.height).toBeGreaterThan(height / 3);
    expect(panel.y + panel.height).toBeLessThanOrEqual(whole.y + whole.height);
  });
}

test('Tab reaches a board that has not been on screen yet', async ({ page, post }) => {
  const game = await post(`${TALL}<coil-snake player="loops" autoplay></coil-snake>`);
  await expect(game.locator('.moves dd')).toBeVisible();
  expect(await movesOf(game)).toBe('');
  await page.getByText('next').press('Tab');
  await expect(game).toBeFocused();
});
