// The element as a writer's figure.
import { expect, frames, movesOf, test } from './fixtures.js';
import { button } from './page.js';

const GAME = 'player="lookahead" size="8" seed="1"';

const pixels = (page) => page.locator('.board canvas').first().evaluate((canvas) => canvas.toDataURL());

test('view="board" is the board alone, with a text alternative and a way to pause', async ({ page, post }) => {
  const game = await post(`<coil-snake ${GAME} view="board" t="20" marks="label 1,1 Look" style="width:300px"></coil-snake>`);
  for (const width of [300, 120]) {
    await game.evaluate((element, pixelsWide) => (element.style.width = `${pixelsWide}px`), width);
    await expect.poll(() => page.locator('.board').boundingBox()).toEqual({ ...await game.boundingBox(), width, height: width });
  }
  await expect(game.getByRole('img')).toHaveAccessibleName(/8×8 board, \d+ long after 20 moves.*Food.*Look/);
  await expect(page.locator('.hud.above')).toHaveCSS('opacity', '0');
  await game.hover();
  await expect(page.locator('.hud.above')).toHaveCSS('opacity', '1');
  await button(page, 'Play').click();
  await button(page, 'Pause').click();
  await expect(page.locator('.card')).toBeHidden();
});

test('view picks the parts that go with the board, in a frame too', async ({ page }) => {
  const parts = { score: '.score', sentence: '.sentence', legend: '.legend', timeline: '.timeline', search: '.stepper' };
  for (const name of Object.keys(parts)) {
    await page.goto(`embed.html#player=lookahead&size=8&seed=1&t=20&overlay&view=board,${name}`);
    for (const [other, selector] of Object.entries(parts)) await expect(page.locator(selector)).toBeVisible({ visible: other === name });
  }
  await page.goto('embed.html#size=8&view=bored');
  await expect(page.getByRole('alert')).toContainText('view "bored"');
});

test('a clip loops over its own moves, and tells of each', async ({ page, post }) => {
  const game = await post(`<coil-snake ${GAME} from="10" to="14" speed="30" loop view="timeline"></coil-snake>`);
  const timeline = page.getByRole('slider');
  await expect(timeline).toHaveAttribute('min', '10');
  await expect(timeline).toHaveAttribute('max', '14');
  expect(await game.evaluate((element) => new Promise((resolve) => {
    const moves = [];
    document.addEventListener('coil-move', ({ detail }) => moves.push(detail.move) === 6 && resolve(moves.slice()));
    element.play();
  }))).toEqual([11, 12, 13, 14, 11, 12]);
});

test('a listener on the element hears every move of a long step, and board() gives the position', async ({ post }) => {
  const game = await post('<coil-snake player="loops" size="20" seed="1"></coil-snake>');
  const { moves, board } = await game.evaluate((element) => {
    const all = [];
    element.addEventListener('coil-move', ({ detail }) => all.push(detail.move));
    element.step(3000);
    element.step(-2);
    return { moves: all, board: element.board() };
  });
  expect(moves).toEqual([...Array.from({ length: 3000 }, (_, index) => index + 1), 2999, 2998]);
  expect(board).toMatchObject({ width: 20, move: 2998, goal: 400, walls: [] });
});

test('marks and layers change the drawing, alike as attributes and in a link', async ({ page, post }) => {
  const game = await post(`<coil-snake ${GAME} t="20" view="board" style="width:240px"></coil-snake>`);
  const show = async (properties) => {
    await game.evaluate((element, all) => void Object.assign(element, all), properties);
    await frames(page, 4);
    return pixels(page);
  };
  const marks = 'arrow 0,0 3,0; circle 5,5; label 1,6 Go left!';
  const drawings = [await show({}), await show({ overlay: true }), await show({ overlay: 'route' }), await show({ marks })];
  expect(new Set(drawings).size).toBe(4);
  for (const link of [await game.evaluate((element) => element.gameLink()), `#${new URLSearchParams({ size: 8, marks, overlay: 'route' })}`]) {
    expect(await show({ marks: null, overlay: null, link }), link).toBe(drawings[3]);
  }
  await show({ marks: 'circle 8,1' });
  await expect(game.getByRole('alert')).toContainText('off the 8x8 board');
});

test('properties match attributes, even those set before the element was defined, and parts can be styled', async ({ page, site }) => {
  site.pages['/early.html'] = `<!doctype html><style>coil-snake::part(button) { color: rgb(1, 2, 3) }</style><coil-snake></coil-snake>
    <script>Object.assign(document.querySelector('coil-snake'), { player: 'loops', size: 6, controls: true, t: 5 })</script>
    <script type="module" src="coil.js"></script>`;
  await page.goto('early.html');
  const game = page.locator('coil-snake');
  await expect(button(page, 'Play')).toHaveCSS('color', 'rgb(1, 2, 3)');
  expect(await game.evaluate((element) => [element.getAttribute('size'), element.size, element.controls, element.loop, element.seed])).toEqual(['6', '6', true, false, '']);
  const first = await movesOf(game);
  await game.evaluate((element) => (element.t = 9));
  expect(await movesOf(game)).toMatch(new RegExp(`^${first}....$`));
});
