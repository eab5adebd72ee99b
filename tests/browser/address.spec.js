// The address and the history always name the game on screen. Which game that is, is tested natively.
import { expect, recordOf, test } from './fixtures.js';
import {
  button, crash, expectGame, expectScreen, figure, gameOn, linkOf, openFile, openLink, openMenu, openShare, press, reload, saveNamed, statusOf, storedMoves,
} from './page.js';

const BOARD = '#size=6&seed=1&speed=turn';

/** Waits until the address is the game's link, or bare on the menu. */
const expectAddressed = (page) => expect.poll(() => gameOn(page).evaluate((element) => (
  location.hash === (document.body.dataset.screen === 'game' ? new URL(element.gameLink()).hash : '')
))).toBe(true);

test('Auto with a random seed: Again, Back, Forward and reload each show their own game', async ({ page }) => {
  const game = await openLink(page, '#size=4&player=loops&speed=max');
  await expectGame(page, { outcome: 'won' });
  const first = await recordOf(game);
  await button(page, 'Again').click();
  await expectGame(page, { outcome: 'won', seed: expect.not.stringMatching(`^${first.seed}$`) });
  const second = await recordOf(game);
  for (const [step, record] of [['goBack', first], ['reload', first], ['goForward', second], ['reload', second]]) {
    await page[step]();
    await expectGame(page, record);
    await expect(page).toHaveURL(new RegExp(`seed=${record.seed}&`));
  }
});

test('a replay too long for the address gets a short name, which says so where it is not stored', async ({ page, context, browser }) => {
  // Random turns cannot be compressed.
  let [state, heading] = [1, 1];
  const turn = () => 'URDL'[(heading = (heading + 3 + ((state = (state * 48271) % 2147483647) % 3)) % 4)];
  const moves = Array.from({ length: 130_000 }, turn).join('');
  await openMenu(page);
  await openFile(page, linkOf(JSON.stringify({ width: 128, height: 128, mode: 'invincible', foods: 1, seed: 'long', moves })));
  await expect(page).toHaveURL(/#saved=\w+$/);
  const tab = await context.newPage();
  await Promise.all([page.reload(), tab.goto(page.url())]);
  for (const each of [page, tab]) {
    await expectScreen(each, 'game');
    expect(await statusOf(each)).toMatchObject({ seed: 'long', total: moves.length });
  }
  const stranger = await browser.newPage();
  await stranger.goto(page.url());
  await expect(stranger.getByRole('alert')).toContainText('this browser does not hold it');
  expect(new URL(stranger.url()).hash).toBe('');
  await stranger.close();
});

test('a bad link in the address bar is named, and the address is put back', async ({ page }) => {
  await openLink(page, BOARD);
  await press(page, 'UL');
  const address = page.url();
  for (const bad of ['#size=3', '#saved=nothing']) {
    await page.goto(bad);
    await expect(page.getByRole('alert')).toBeVisible();
    await expect(page).toHaveURL(address);
  }
  await press(page, 'L');
  await reload(page);
  await expectGame(page, { moves: 'ULL' });
  await expect.poll(() => storedMoves(page)).toEqual(['ULL']);
});

test('a link outlasts a failed download', async ({ page, errors }) => {
  await page.route('**/*.wasm', (route) => route.abort());
  await page.goto(BOARD);
  await expect(page.getByRole('alert')).toBeVisible();
  await page.unrouteAll();
  await reload(page);
  await expectGame(page, { seed: '1' });
  errors.length = 0;
});

test('Esc closes Share, then a banner, then the game, which Back and the menu both return to', async ({ page }) => {
  await openLink(page, BOARD);
  await press(page, 'UU');
  await page.goto('#size=3');
  await expect(page.getByRole('alert')).toBeVisible();
  await openShare(page);
  for (let held = 0; held < 5; held++) await page.keyboard.down('Escape');
  await page.keyboard.up('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toBeHidden();
  await expectScreen(page, 'game');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Play')).toBeFocused();
  await expect(saveNamed(page, '6×6')).toBeVisible();
  await expectAddressed(page);
  await page.goBack();
  await expectGame(page, { seed: '1', moves: 'UU' });
});

test('a reload keeps a race, the thinking view and the speed', async ({ page }) => {
  await openLink(page, '#size=12&player=loops');
  await page.keyboard.press('KeyT');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('2');
  await reload(page);
  await expect(page.locator('.sentence')).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Speed' })).toHaveValue('2');
  await button(page, 'Race it').click();
  await expect(figure(page, 'lead')).toBeVisible();
  await reload(page);
  await expect(figure(page, 'lead')).toBeVisible();
});

test('where the browser refuses to write the history, the address catches up', async ({ page }) => {
  await openLink(page, '#size=6&speed=turn');
  await crash(page);
  const first = await recordOf(gameOn(page));
  await page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException('Too many', 'SecurityError');
    };
  });
  await button(page, 'Again').click();
  await press(page, 'U');
  await page.evaluate(() => delete history.pushState && delete history.replaceState);
  await expectAddressed(page);
  await page.goBack();
  await expectGame(page, first);
});

test("a half-played game's address offers to continue it in a second tab", async ({ page, context }) => {
  await openLink(page, '#size=8&speed=turn');
  await press(page, 'ULL');
  await expect.poll(() => storedMoves(page)).toEqual(['ULL']);
  const tab = await context.newPage();
  await openLink(tab, page.url());
  await button(tab, 'Continue').click();
  await expectGame(tab, { moves: 'ULL' });
});

test('the reset that WebKit makes on Back changes no field', async ({ page }) => {
  const fields = () => page.locator('form :is(input, select)').evaluateAll((all) => all.map(({ value, checked }) => [value, checked]));
  await page.addInitScript(() => top === self && Object.assign(localStorage, { 'coil.v2.setting.seed': '"kept"', 'coil.v2.setting.choice': '"wrap"' }));
  for (const path of ['./', 'editor.html#seed=kept&mode=wrap', 'workshop.html#seed=kept&size=9', 'article.html#arena=cycle,loops&seed=kept']) {
    await page.goto(path);
    await expect.poll(fields).toContainEqual(['kept', false]);
    // A first visit's size is chosen once the records have been read.
    if (path === './') await expect(page.locator('[name=board]:checked')).toBeAttached();
    const before = await fields();
    await page.evaluate(() => [dispatchEvent(new Event('pagehide')), [...document.forms].forEach((form) => form.reset())]);
    expect(await fields()).toEqual(before);
  }
});
