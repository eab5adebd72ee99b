// The element among a host's own keys, layouts, colours and devices.
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, frames, movesOf, test } from './fixtures.js';
import { button, press } from './page.js';

const TALL = '<div style="height:4000px"></div>';
const DECK = '<script>heard = []; for (const type of ["keydown", "keyup"]) document.addEventListener(type, ({ key }) => heard.push(key))</script>';
const heard = (page) => page.evaluate(() => [...new Set(window.heard.splice(0))]);
const phaseOf = (game) => game.evaluate((element) => element.status().phase);

/** Sends a key as a layout or an IME would, and gives whether the game took it. */
const send = (game, init) => game.evaluate((element, options) => (
  !element.dispatchEvent(new KeyboardEvent('keydown', { ...options, bubbles: true, cancelable: true }))
), init);

test('steering keys stop at the game, and go back to the host once it is over', async ({ page, post }) => {
  const game = await post(`${DECK}<coil-snake size="6" seed="1" speed="turn"></coil-snake>`);
  await button(page, 'Play').first().click();
  await press(page, 'UUU');
  expect(await heard(page)).toEqual([]);
  // One task, so that the late keys come just after the crash on any machine.
  const late = await game.evaluate((element) => ['ArrowUp', 'ArrowLeft', 'Enter'].map((code) => (
    element.dispatchEvent(new KeyboardEvent('keydown', { code, key: code, bubbles: true, cancelable: true }))
  )));
  expect([late, await phaseOf(game)]).toEqual([[false, false, false], 'over']);
  await expect.poll(async () => (await press(page, 'R'), heard(page))).toEqual(['ArrowRight']);
  await page.keyboard.press('Space');
  expect([await heard(page), await movesOf(game)]).toEqual([[' '], 'UUUU']);
});

test('a game that is off screen keeps no key, and Space does not resume it', async ({ page, post }) => {
  const game = await post(`${DECK}<coil-snake mode="wrap" seed="1" speed="1" style="height:300px"></coil-snake>${TALL}`);
  await button(page, 'Play').first().click();
  await press(page, 'U');
  await expect.poll(() => movesOf(game)).not.toBe('');
  await page.evaluate(() => scrollTo(0, 1500));
  await expect.poll(() => phaseOf(game)).toBe('paused');
  await press(page, 'D');
  await page.keyboard.press('Space');
  expect([await heard(page), await phaseOf(game)]).toEqual([['ArrowDown', ' '], 'paused']);
});

test("steps go by the character typed, and an IME's Enter starts nothing", async ({ page, post }) => {
  const game = await post('<coil-snake player="loops" t="10" controls></coil-snake>');
  await expect(page.getByRole('slider')).toBeVisible();
  await frames(page);
  for (const [init, moves] of [[{ code: 'Comma', key: '.', shiftKey: true }, 11], [{ code: 'KeyM', key: ',' }, 10], [{ code: 'Period', key: 'ю' }, 11]]) {
    await send(game, init);
    expect(await movesOf(game)).toHaveLength(moves);
  }
  expect([await send(game, { code: 'Enter', key: 'Enter', isComposing: true }), await phaseOf(game)]).toEqual([false, 'paused']);
});

test('it has a width in a float and in a centred column, and never more than there is', async ({ page, post }) => {
  const tag = '<coil-snake size="8"></coil-snake>';
  await post(`<div style="float:left">${tag}</div><div style="clear:both;display:flex;flex-direction:column;align-items:center"><div>${tag}</div></div>`);
  for (const [width, expected] of [[1000, 400], [320, 304]]) {
    await page.setViewportSize({ width, height: 900 });
    for (const game of await page.locator('coil-snake').all()) expect((await game.boundingBox()).width).toBe(expected);
  }
});

test('moved to another document, it keeps its styles and plays on', async ({ page, post }) => {
  const game = await post('<coil-snake player="loops" size="8" autoplay></coil-snake><iframe width="500" height="600"></iframe>');
  await game.evaluate((element) => document.querySelector('iframe').contentDocument.body.append(element));
  const inside = page.frameLocator('iframe');
  await expect(inside.locator('.layout')).toHaveCSS('display', 'flex');
  const moves = await inside.locator('.moves dd').textContent();
  await expect(inside.locator('.moves dd')).not.toHaveText(moves);
});

test('a dark frame is dark into its corners', async ({ page }) => {
  await page.goto('embed.html#size=8&theme=dark');
  await expect(page.locator('.root')).toHaveCSS('border-radius', '0px');
});

test("words can be read on a host's own colours", async ({ page, post }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const colours = ['--coil-background:transparent', '--coil-snake:yellow', '--coil-background:#111', '--coil-background:transparent;--coil-text:#fff;background:#222'];
  const tag = (style) => `<coil-snake size="6" speed="turn" controls overlay style="width:300px;height:380px;float:left;${style}"></coil-snake>`;
  await post(colours.map(tag).join(''));
  await expect(page.locator('.card')).toHaveText(colours.map(() => 'Play'));
  const { violations } = await new AxeBuilder({ page }).withRules('color-contrast').analyze();
  expect(violations.flatMap(({ nodes }) => nodes.map(({ html }) => html))).toEqual([]);
  const labels = await page.locator('.card button').evaluateAll((all) => all.map((each) => getComputedStyle(each).color));
  expect(labels).toEqual(['rgb(255, 255, 255)', 'rgb(0, 0, 0)', 'rgb(0, 0, 0)', 'rgb(0, 0, 0)']);
});

test('the board keeps its floor under forced colours, and stays whole on paper', async ({ page, post }) => {
  const game = await post('<coil-snake size="8" theme="light"></coil-snake>');
  const floor = await page.locator('.board').evaluate((board) => getComputedStyle(board).backgroundColor);
  await page.emulateMedia({ forcedColors: 'active', media: 'print' });
  await expect(page.locator('.board')).toHaveCSS('background-color', floor);
  await expect(game).toHaveCSS('break-inside', 'avoid');
  // Paper is laid out with no frame in between, so nothing can redraw.
  const [whole, board] = await game.evaluate((element) => {
    element.style.width = '250px';
    return [element, element.shadowRoot.querySelector('.board')].map((node) => node.getBoundingClientRect().toJSON());
  });
  expect(board.left >= whole.left && board.right <= whole.right && board.bottom <= whole.bottom && board.width > 200).toBe(true);
});

test('a restored canvas is painted again, and a new pixel ratio sharpens every canvas', async ({ page, post }) => {
  await post('<coil-snake player="lookahead" size="8" t="40" overlay controls style="width:600px"></coil-snake>');
  const canvas = page.locator('.board canvas').first();
  const isPainted = () => canvas.evaluate((node) => node.getContext('2d').getImageData(0, 0, node.width, node.height).data.some(Boolean));
  await expect.poll(isPainted).toBe(true);
  await frames(page);
  await canvas.evaluate((node) => (node.getContext('2d').reset(), node.dispatchEvent(new Event('contextrestored'))));
  await expect.poll(isPainted).toBe(true);

  const device = await page.context().newCDPSession(page);
  await device.send('Emulation.setDeviceMetricsOverride', { width: 900, height: 700, deviceScaleFactor: 2, mobile: false });
  const ratios = () => page.locator(':is(.timeline, .chart, .legend) canvas').evaluateAll((all) => [...new Set(all.map((each) => Math.round(each.width / each.clientWidth)))]);
  await expect.poll(ratios).toEqual([2]);
});

test('boards say that they are loading, and one Try again revives them all', async ({ page, post, errors }) => {
  let online = false;
  await page.route('**/*.wasm', (route) => (online ? route.continue() : route.abort()));
  const posted = post('<coil-snake size="6" style="height:350px"></coil-snake>'.repeat(2));
  await expect(page.locator('.card')).toHaveText(['Loading…', 'Loading…']);
  await posted;
  online = true;
  await button(page, 'Try again').first().click();
  await expect(page.locator('.card')).toHaveText(['Play', 'Play']);
  expect(errors.splice(0).filter((error) => !error.includes('ERR_FAILED'))).toEqual([]);
});

test('an error shows inside its element, wherever that stands', async ({ page, post }) => {
  const game = await post(`${TALL}<coil-snake player="nope" style="margin-left:200px;width:240px;height:300px"></coil-snake>`);
  await game.scrollIntoViewIfNeeded();
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
});

test('in a small box, no card covers the head', async ({ page, post }) => {
  const game = await post('<coil-snake size="10" seed="1" speed="turn" style="width:250px;height:290px"></coil-snake>');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const coversHead = async () => {
    const [card, board] = await Promise.all(['.card', '.board'].map((part) => page.locator(part).boundingBox()));
    const [x, y] = (await game.evaluate((element) => element.board())).snake[0].map((at) => ((at + 0.5) * board.width) / 10);
    return board.x + x > card.x && board.x + x < card.x + card.width && board.y + y > card.y && board.y + y < card.y + card.height;
  };
  for (const [act, words] of [
    [() => button(page, 'Play').first().click(), 'Press an arrow key'],
    [() => press(page, 'RRRRR'), 'Hit the wall'],
    [() => button(page, 'Where did I go wrong?').click(), 'A way out'],
  ]) {
    await act();
    await expect(page.locator('.card')).toContainText(words);
    await expect.poll(coversHead).toBe(false);
  }
});

test("the manual's examples work as they are printed", async ({ page, site }) => {
  const examples = readFileSync('docs/embedding.md', 'utf8').replaceAll('https://example.org/coil/', site.url).split('```html').slice(1).map((rest) => rest.split('```')[0]);
  const show = (words) => {
    site.pages['/manual.html'] = `<!doctype html><meta charset="utf-8">${examples.find((example) => example.includes(words))}`;
    return page.goto('manual.html');
  };
  await show('whenDefined');
  await expect(page.locator('#result')).toHaveText(/^Filled in \d+ moves\.$/);
  await show('defineSolver');
  await expect(page.locator('.sentence')).toHaveText('Round and round.');
});

test('a board that has no room yet is not turned', async ({ page, post }) => {
  const game = await post('<coil-snake size="8" seed="1" speed="turn" turnable style="height:20px"></coil-snake>');
  await game.evaluate((element) => element.ready);
  await frames(page, 3);
  await game.evaluate((element) => element.steer('U'));
  expect(await game.evaluate((element) => element.record().moves)).toBe('U');
});
