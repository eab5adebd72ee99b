// A figure that a reader edits, by mouse, finger and keys, and the way back to its first moment.
import AxeBuilder from '@axe-core/playwright';
import { blogPost, expect, frames, test } from './fixtures.js';

const SIDE = 8;
const LEVEL = ['........', '........', '........', '>@.....*', '........', '........', '........', '........'].join('/');
const figure = (edit = 'food walls') => `<main><h1>Post</h1><div style="height:200px"></div>
  <coil-snake player="astar" seed="1" level="${LEVEL}" view="board sentence" overlay edit="${edit}" style="width:320px"></coil-snake>
  <div style="height:2000px"></div></main>`;

const boardOf = (game) => game.evaluate((element) => element.board());
const wallsOf = async (game) => (await boardOf(game)).walls.map(String);
const reset = (game) => game.getByRole('button', { name: 'Back to the start' });

async function pointAt(game, [column, row]) {
  const picture = game.locator('.board:visible, [slot=poster]:visible');
  await expect(picture).toBeVisible();
  const { x, y, width } = await picture.boundingBox();
  return { x: x + ((column + 0.5) * width) / SIDE, y: y + ((row + 0.5) * width) / SIDE };
}

async function drag(game, ...cells) {
  const { mouse } = game.page();
  for (const [index, cell] of cells.entries()) {
    const { x, y } = await pointAt(game, cell);
    await mouse.move(x, y);
    if (index === 0) await mouse.down();
  }
  await mouse.up();
}

test('a dragged food and a drawn wall redraw the route, fire coil-edit, and go into the links', async ({ post, page }) => {
  const game = await post(figure());
  await game.evaluate((element) => element.addEventListener('coil-edit', ({ detail }) => (window.edits ??= []).push(detail)));
  await drag(game, [7, 3], [5, 3]);
  await expect(game.locator('.sentence')).toContainText('4 steps');
  await drag(game, [3, 2], [3, 4]);
  await expect(game.locator('.sentence')).toContainText('8 steps');
  await drag(game, [3, 4]);
  const edits = await page.evaluate(() => window.edits);
  expect(edits.map(({ edit, cell }) => `${edit} ${cell}`)).toEqual(['food 5,3', 'walls 3,2', 'walls 3,4', 'walls 3,4']);
  await page.goto(edits.at(-1).link);
  await expect.poll(() => boardOf(page.locator('#game')).catch(() => ({}))).toMatchObject({ foods: [[5, 3]], walls: [[3, 2], [3, 3]] });
});

test('a forbidden edit is refused on the board, and a walled-off food is out of reach', async ({ post, page }) => {
  const game = await post(figure());
  await drag(game, [1, 3]);
  await expect(game.getByRole('alert')).toHaveText('The snake is there.');
  await drag(game, [0, 1], [1, 1], [1, 0]);
  await expect(game.getByRole('alert')).toHaveText('That would wall off empty cells.');
  await drag(game, [5, 0], [5, 7]);
  await expect(game.locator('.sentence')).toHaveText('A food is walled off, and out of reach.');
  await game.getByRole('button', { name: 'Play' }).click();
  await expect(game.getByRole('alert')).toContainText('Erase a wall first');
  await page.goto(await game.evaluate((element) => element.seedLink()));
  await expect(page).toHaveURL(/editor\.html/);
  await expect(page.getByText(/sealed|walled|cut off/).first()).toBeVisible();
});

test('the keys move a food and draw walls, and say where they are', async ({ post, page }) => {
  const game = await post(figure());
  await expect(game.locator('.board')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(game.locator('.cursor')).toBeVisible();
  for (const key of ['Space', 'ArrowUp', 'ArrowLeft', 'Enter', 'ArrowLeft']) await page.keyboard.press(key);
  await page.keyboard.down('Space');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.up('Space');
  await page.keyboard.press('ArrowDown');
  expect(await boardOf(game)).toMatchObject({ foods: [[6, 2]], walls: [[5, 2], [5, 3]] });
  await expect(game.locator('[aria-live]')).toContainText('Column 6, row 5: empty.');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  async function slide(game, from, to) {
    const [start, end, cdp] = [await pointAt(game, from), await pointAt(game, to), await game.page().context().newCDPSession(game.page())];
    for (let step = 0; step <= 10; step++) {
      const touchPoints = [{ x: start.x + ((end.x - start.x) * step) / 10, y: start.y + ((end.y - start.y) * step) / 10 }];
      await cdp.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await frames(game.page());
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  test('a finger drags the food, taps a wall, draws with the pencil, and scrolls from anywhere else', async ({ post, page }) => {
    const game = await post(figure());
    await slide(game, [7, 3], [7, 0]);
    const { x, y } = await pointAt(game, [3, 0]);
    await page.touchscreen.tap(x, y);
    await game.getByRole('button', { name: 'Draw walls' }).tap();
    await slide(game, [5, 7], [5, 6]);
    await game.getByRole('button', { name: 'Draw walls' }).tap();
    const edited = { foods: [[7, 0]], walls: [[3, 0], [5, 6], [5, 7]] };
    expect([await boardOf(game), await page.evaluate(() => scrollY)]).toMatchObject([edited, 0]);
    await slide(game, [3, 7], [3, 2]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await boardOf(game)).toMatchObject(edited);
  });

  test('a finger drags the food of a poster', async ({ page, site }) => {
    site.pages['/post.html'] = blogPost('coil.js', figure().replace('</coil-snake>', '<svg slot="poster" viewBox="0 0 8 8"></svg>$&'));
    await page.goto('post.html');
    const game = page.locator('coil-snake');
    await expect(game.getByText('Drag the food')).toBeVisible();
    await slide(game, [7, 3], [4, 2]);
    await expect(game.locator('.sentence')).toContainText('4 steps');
    expect(await boardOf(game)).toMatchObject({ foods: [[4, 2]], walls: [] });
  });

  test('the pencil lets go of the page when there is nothing to draw, and on the way back', async ({ post }) => {
    const game = await post('<coil-snake player="cycle" size="4" seed="1" view="board" edit></coil-snake>');
    for (const leave of [(element) => element.reset(), (element) => element.seek(999)]) {
      await game.getByRole('button', { name: 'Draw walls' }).tap();
      await game.evaluate(leave);
      await expect(game.locator('.surface')).toHaveCSS('touch-action', 'auto');
    }
  });
});

test('only what `edit` names can be changed, and a slip in it is named', async ({ post }) => {
  const game = await post(figure('food'));
  await drag(game, [3, 2], [3, 4]);
  expect([await wallsOf(game), await game.evaluate((element) => element.status().phase)]).toEqual([[], 'paused']);
  await game.evaluate((element) => (element.edit = 'wall'));
  await expect(game.getByRole('alert')).toContainText('edit "wall" is not allowed: use any of food, walls');
});

test("after a click or Esc the keys are the page's again", async ({ post, page }) => {
  const game = await post(figure());
  await drag(game, [3, 0]);
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.reload();
  await expect(game.locator('.board')).toBeVisible();
  for (const key of ['Tab', 'Escape', 'ArrowDown']) await page.keyboard.press(key);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(game.locator('.cursor')).toBeHidden();
});

test("a search's costs under the pointer do not move the post", async ({ post, page }) => {
  const game = await post(figure().replace('board sentence', 'board search'));
  const [{ x, y }, before] = [await pointAt(game, [3, 3]), await game.boundingBox()];
  await page.mouse.move(x, y);
  await expect(game.locator('.stepper')).toContainText('g 2 + h 4');
  expect(await game.boundingBox()).toEqual(before);
});

test('the hint and the legend offer only what is true of the board', async ({ post }) => {
  const game = await post(figure().replace('board sentence', 'board legend'));
  await drag(game, [5, 0], [5, 7]);
  await expect(game.locator('.legend')).toContainText('out of reach');
  await drag(game, [5, 3]);
  await expect(game.locator('.legend')).not.toContainText('out of reach');
  await game.evaluate((element) => element.load('size=4&mode=invincible&player=greedy'));
  await expect(game.locator('[part=hint]')).toHaveText('Drag the food.');
  await game.evaluate((element) => element.seek(999));
  await expect(game.locator('[part=hint]')).toBeEmpty();
});

test('a figure that has been played or edited offers the way back, also with no seed', async ({ post, page }) => {
  const game = await post(`<coil-snake player="greedy" size="${SIDE}" t="9" view="board" style="width:320px"></coil-snake>`);
  const first = await game.evaluate((element) => element.record());
  await expect(reset(game)).toBeHidden();
  for (const leave of [() => game.click(), () => game.evaluate((element) => (element.edit = 'walls')).then(() => game.evaluate((element) => element.restart()))]) {
    await leave();
    await page.mouse.move(900, 700);
    await expect(reset(game)).toBeVisible();
    await reset(game).click();
    await expect(reset(game)).toBeHidden();
    expect(await game.evaluate((element) => [element.record(), element.status().phase])).toEqual([first, 'paused']);
  }
  await game.evaluate((element) => (element.size = '3'));
  await expect(game.getByRole('alert')).toBeVisible();
  await game.evaluate((element) => element.reset());
  await expect(game.getByRole('alert')).toBeHidden();
  expect(await game.evaluate((element) => element.record())).toEqual(first);
});

test('an edit outlasts a move within the page, and is undone by the way back', async ({ post }) => {
  const game = await post(figure());
  await drag(game, [5, 0], [5, 7]);
  await game.evaluate(async (element) => {
    const { parentNode } = element;
    element.remove();
    await new Promise(requestAnimationFrame);
    parentNode.prepend(element);
    await element.ready;
  });
  expect(await wallsOf(game)).toHaveLength(8);
  await reset(game).click();
  await expect.poll(() => wallsOf(game)).toEqual([]);
});

test("under reduced motion a figure's play button is always visible", async ({ post, page }) => {
  const game = await post('<coil-snake player="loops" size="8" view="board" style="width:200px;margin-left:300px"></coil-snake>');
  await expect(game.locator('.hud.above')).toHaveCSS('opacity', '0');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(game.locator('.hud.above')).toHaveCSS('opacity', '1');
});

test('the game page does not let a link make its board editable', async ({ page }) => {
  await page.goto('./#size=8&seed=1&player=loops&t=5&edit=walls');
  await expect(page.locator('#game .board')).toBeVisible();
  await expect(page.locator('#game .bar')).toBeHidden();
});
