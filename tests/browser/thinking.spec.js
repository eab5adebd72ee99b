// The thinking view.
import { coil, expect, movesOf, test } from './fixtures.js';
import { button, openLink } from './page.js';

const FLAGS = ['--player=lookahead', '--size=10', '--seed=42'];
const LINK = '#player=lookahead&size=10&seed=42';

test('it gives the reason that the command gives, with its tactic and legend', async ({ page }) => {
  await openLink(page, `${LINK}&t=25&overlay`);
  const reason = coil(['play', '--explain', ...FLAGS]).split('\n').find((line) => /^\s*26\b/.test(line));
  expect(reason).toContain(await page.locator('.sentence').textContent());
  await expect(page.locator('.sentence')).toContainText('Food is');
  await expect(page.locator('.tactics [aria-current=true]')).toHaveCount(1);
  await expect(page.locator('.legend')).toContainText(/chosen food.*route.*searched.*way to the tail/);
  await page.keyboard.press('KeyT');
  await expect(page.locator('.sentence')).toBeHidden();
  await button(page, 'Show the thinking (T)').click();
  await expect(page.locator('.sentence')).toBeVisible();
});

test('it never changes a move', async ({ page }) => {
  const game = await openLink(page, `${LINK}&overlay&speed=1000`);
  await expect(button(page, 'Again')).toBeVisible();
  expect(await movesOf(game)).toBe(JSON.parse(coil(['play', '--json', ...FLAGS])).moves);
});

test("it explains a replay only while today's solver makes the same moves", async ({ page }) => {
  const record = JSON.parse(coil(['play', '--json', ...FLAGS]));
  const linkOf = (game) => `#${coil(['link'], JSON.stringify(game)).trim().split('#').at(-1)}&overlay&t=200`;
  await openLink(page, linkOf(record));
  await expect(page.locator('.sentence')).toContainText(/\bI\b/);
  await openLink(page, linkOf({ ...record, player: 'cycle' }));
  await expect(page.locator('.sentence')).toContainText('would have moved differently');
});

test('when A* traps itself, a safer solver takes the same seed', async ({ page }) => {
  const game = await openLink(page, '#player=greedy&size=10&seed=42&speed=max');
  await button(page, 'Try lookahead on this seed').click();
  await expect(page.locator('#solver')).toHaveValue('lookahead');
  expect(await game.evaluate((element) => element.seedLink())).toContain('seed=42&player=lookahead');
});

test('a solver that circles is stopped, and the page says so', async ({ page }) => {
  const games = coil(['play', '--json', '--player=lookahead', '--size=6', '--seed=1', '--games=200']).trim().split('\n');
  const { seed } = games.map((line) => JSON.parse(line)).find(({ outcome }) => outcome === 'stalled');
  await openLink(page, `#player=lookahead&size=6&seed=${seed}&speed=max`);
  await expect(page.locator('.card')).toContainText('Stalled');
});
