// Bests, settings and games in progress.
import { readFileSync } from 'node:fs';
import { coil, expect, frames, movesOf, recordOf, test } from './fixtures.js';
import { button, figure, gameOn, openLink, openMenu, openOptions, press, takeClock } from './page.js';

const BOARD = '#size=6&seed=1&speed=turn';
const opening = () => JSON.parse(coil(['play', '--json', '--player=greedy', '--size=6', '--seed=1'])).moves.slice(0, 12);

/** Eats a little, then goes straight on into a wall. Returns the score. */
async function scoreAndCrash(page) {
  const moves = opening();
  await press(page, moves + moves.at(-1).repeat(6));
  await expect(button(page, 'Again')).toBeVisible();
  return figure(page, 'score').textContent();
}

test('a best is kept for its own settings, and can be raced', async ({ page }) => {
  await openLink(page, BOARD);
  const score = await scoreAndCrash(page);
  expect(Number(score)).toBeGreaterThan(0);
  await expect(page.locator('.card')).toContainText('A new best!');
  await page.reload();
  await expect(figure(page, 'best')).toHaveText(score);
  await button(page, 'Race my best').click();
  await expect(figure(page, 'lead')).toHaveText('±0');
  for (const other of ['&mode=wrap', '&foods=2', '&size=7', '&speed=4']) {
    await page.goto('about:blank');
    await openLink(page, BOARD + other);
    await expect(figure(page, 'best')).toHaveText('0');
  }
});

test('a reload or a closed tab loses no game', async ({ page, context, site }) => {
  const advance = await takeClock(page);
  const game = await openLink(page, '#size=60&seed=4&speed=3');
  await press(page, 'U');
  await advance(0.5);
  await expect(figure(page, 'moves')).toHaveText('2');
  await page.reload();
  await expect(page.locator('.card')).toContainText('Paused');
  const record = await recordOf(game);
  expect(record.moves).toBe('UU');
  await page.close();

  const next = await context.newPage();
  await next.goto(site.url);
  await next.getByRole('button', { name: /Continue: Classic 60×60/ }).click();
  await expect(next.locator('.card')).toContainText('Paused');
  expect(await recordOf(gameOn(next))).toEqual(record);
  await button(next, 'Resume').click();
  await expect.poll(() => movesOf(gameOn(next))).not.toBe(record.moves);
});

test('settings are remembered', async ({ page }) => {
  await openMenu(page);
  await page.keyboard.press('Digit4');
  await openOptions(page);
  await button(page, '48×48, 3 foods').click();
  await page.locator('#player').selectOption('loops');
  await openMenu(page);
  await page.keyboard.press('Enter');
  await expect(page.locator('#solver')).toHaveValue('loops');
  expect(await recordOf(gameOn(page))).toMatchObject({ width: 48, foods: 3 });
});

test('storage of version 1 opens whole', async ({ page }) => {
  const stored = JSON.parse(readFileSync('tests/fixtures/storage-v1.json', 'utf8'));
  await page.addInitScript((all) => Object.entries(all).forEach(([key, table]) => localStorage.setItem(key, JSON.stringify(table))), stored);
  await openMenu(page);
  await expect(page.getByRole('radio', { name: 'Through walls' })).toBeChecked();
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('button', { name: /Continue/ }).click();
  await expect(figure(page, 'best')).toHaveText('9');
  expect(await recordOf(gameOn(page))).toMatchObject({ width: 6, seed: '1', moves: 'UL' });
});

for (const damage of ['{"cut', 'null', '[1]', '{"a":{"from":"the future"}}']) {
  test(`storage that holds ${damage} is left alone`, async ({ page }) => {
    const keys = ['settings', 'bests', 'games'].map((name) => `coil.v1.${name}`);
    await page.addInitScript(([all, text]) => all.forEach((key) => (localStorage[key] ??= text)), [keys, damage]);
    await openLink(page, BOARD);
    const score = await scoreAndCrash(page);
    await button(page, 'Mute').click();
    await page.reload();
    await expect(figure(page, 'best')).toHaveText(score);
    expect(await page.evaluate((all) => all.map((key) => localStorage[key]), keys)).toEqual([damage, damage, damage]);
  });
}

test('blocked storage never stops the game', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'localStorage', { get: () => { throw new DOMException('', 'SecurityError'); } }));
  await openLink(page, BOARD);
  const score = await scoreAndCrash(page);
  await button(page, 'Again').click();
  await frames(page);
  await expect(figure(page, 'best')).toHaveText(score);
});

test('Menu keeps a game, and the tab that it came from cannot end it once it goes on elsewhere', async ({ page, context, site }) => {
  await openLink(page, BOARD);
  await press(page, 'U');
  await button(page, 'Menu').click();
  await page.getByRole('button', { name: 'Continue: Classic 6×6' }).click();
  await expect(figure(page, 'moves')).toHaveText('1');

  const next = await context.newPage();
  await next.goto(site.url);
  await next.getByRole('button', { name: /Continue/ }).click();
  await button(next, 'Resume').click();
  await press(next, 'LL');
  await expect(figure(next, 'moves')).toHaveText('3');
  await page.keyboard.press('Escape');
  await next.reload();
  await expect(figure(next, 'moves')).toHaveText('3');
});

test('a reload keeps a race, the thinking view and the speed, and pins no random seed', async ({ page }) => {
  const game = await openLink(page, '#size=12&player=loops');
  await page.keyboard.press('KeyT');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('2');
  await expect(figure(page, 'moves')).not.toHaveText('0');
  await page.reload();
  await expect(page.locator('.sentence')).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Speed' })).toHaveValue('2');
  await button(page, 'Race it').click();
  await expect(figure(page, 'lead')).toBeVisible();
  await page.reload();
  await expect(figure(page, 'lead')).toBeVisible();

  await button(page, 'Menu').click();
  await button(page, 'Play').click();
  await expect(button(page, 'Share')).toBeVisible();
  await page.reload();
  await expect(page.locator('.card')).toContainText('Press an arrow key');
  const { seed } = await recordOf(game);
  await game.evaluate((element) => element.restart());
  expect((await recordOf(game)).seed).not.toBe(seed);
});
