// The home screen, the sizes and the looks.
import { expect, frames, test } from './fixtures.js';
import {
  LEVELS, PHONE, button, expectGame, expectScreen, figure, gameOn, movesToEat, openLink, openMenu, openSetup, openShare, openSheet, parMoves, pick,
  playFromSheet, press, statusOf, steer, takeClock, withSettings,
} from './page.js';

async function playFromHome(page) {
  await button(page, 'Play').click();
  await expect(page.locator('.card.waiting')).toBeVisible();
  const { width, height } = await statusOf(page);
  return `${width}x${height}`;
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 844 } });

  test('home has ten targets and no scrolling, even with a game to continue and a backup due', async ({ page }) => {
    await openLink(page, `#${LEVELS[0].link}&speed=turn`);
    await steer(page, parMoves(LEVELS[0]));
    await button(page, 'Next level').click();
    await steer(page, parMoves(LEVELS[1])[0]);
    await button(page, 'Menu').click();
    await expect(page.locator('#go-on')).toBeVisible();
    await expect(button(page, 'More')).toHaveAccessibleDescription('Keep your records safe');
    await expect(page.locator(':is(a, button, input, select, summary):visible')).toHaveCount(10);
    expect(await page.locator('html, main').evaluateAll((all) => all.map((node) => node.scrollHeight - node.clientHeight))).toEqual([0, 0]);
  });

  test('the first visit picks a size that fills the screen', async ({ page }) => {
    for (const [width, height, size, share] of [[390, 844, '12x20', 0.7], [320, 568, '10x16', 0.65], [844, 390, '20x12', 0.55]]) {
      await page.setViewportSize({ width, height });
      await openMenu(page);
      expect(await playFromHome(page)).toBe(size);
      await frames(page, 3);
      const board = await page.locator('.board').boundingBox();
      expect.soft(board.width / parseInt(size), `cells at ${width}x${height}`).toBeGreaterThanOrEqual(28);
      expect.soft((board.width * board.height) / (width * height), `share of ${width}x${height}`).toBeGreaterThanOrEqual(share);
      await page.evaluate(() => localStorage.clear());
    }
  });

  test('the size stays in another window, and keeps its best on its side', async ({ page }) => {
    await withSettings(page, { pace: 'turn' });
    await openMenu(page);
    await openSetup(page);
    await page.getByLabel('Seed', { exact: true }).fill('1');
    await playFromSheet(page);
    await expectGame(page, { width: 12, height: 20 });
    await press(page, movesToEat('--size 12x20 --seed 1', 2));
    await page.setViewportSize({ width: 1280, height: 800 });
    await button(page, 'Menu').click();
    expect(await playFromHome(page)).toBe('20x12');
    await expect(figure(page, 'best')).toHaveText('2');
  });

  test('a game pauses when its board turns', async ({ page }) => {
    await openLink(page, '#size=26x16&seed=1&speed=0.1');
    await press(page, 'U');
    await expect.poll(() => statusOf(page)).toMatchObject({ phase: 'running' });
    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(() => statusOf(page)).toMatchObject({ phase: 'paused' });
  });

  test('a sprint counts foods against a clock, leaves no third blank, and keeps the rest for its pause', async ({ page }) => {
    const advance = await takeClock(page);
    await openMenu(page);
    await openSetup(page);
    await pick(page, 'Sprint');
    await pick(page, 'Relaxed');
    await page.getByLabel('Seed', { exact: true }).fill('1');
    await playFromSheet(page);
    await expect(page.locator('.card')).toContainText('Eat 25 to win.');
    await expect(figure(page, 'score')).toHaveText('0 / 25');
    const [counters, board, pad] = await Promise.all(['.hud.above', '.board', '#pad'].map((part) => page.locator(part).boundingBox()));
    expect(pad.y - counters.height - board.height).toBeLessThan(844 / 3);
    await press(page, 'U');
    await advance(0.9);
    await expect(figure(page, 'time')).toHaveText('0:01.0');
    for (const hidden of [figure(page, 'length'), button(page, 'Share'), button(page, 'Edit this position')]) await expect(hidden).toBeHidden();
    await button(page, 'Pause').tap();
    await expect(page.locator('.card')).toContainText(/Length \d · Fill \d% · 4 moves/);
    await expect(button(page, 'Share')).toBeVisible();
    await button(page, 'Left').tap();
    await expect.poll(() => statusOf(page)).toMatchObject({ phase: 'running' });
  });
});

test('a returning player keeps the size that they played most, with its best', async ({ page }) => {
  await withSettings(page, { pace: 'turn' });
  await openLink(page, '#size=13x23&seed=1&speed=turn');
  await page.waitForFunction(() => localStorage['coil.v2.setting.board']);
  await press(page, movesToEat('--size 13x23 --seed 1', 2));
  await button(page, 'Menu').click();
  await expect(page.locator('#chosen')).toContainText('Large');
  await page.evaluate(() => localStorage.removeItem('coil.v2.setting.board'));
  await openMenu(page);
  expect(await playFromHome(page)).toBe('13x23');
  await expect(figure(page, 'best')).toHaveText('2');
});

test("a size of one's own gives way to a named one, and each can be had back", async ({ page }) => {
  // As an import from a release with no named sizes leaves it.
  await withSettings(page, { board: 'large', size: '30x30' });
  await openMenu(page);
  const chosen = page.locator('#chosen');
  await expect(chosen).toContainText('30×30');
  await openSetup(page);
  await pick(page, 'Small');
  await expect(chosen).toContainText('Small');
  await pick(page, '30×30');
  await expect(page.getByLabel('Own size')).toHaveValue('30x30');
  await page.getByLabel('Own size').clear();
  await expect(chosen).toContainText('Small');
});

test('an Enter that was meant for the game does not leave a level that is won', async ({ page }) => {
  await openLink(page, `#${LEVELS[0].link}&speed=turn`);
  await page.evaluate(() => (performance.now = ((now) => () => window.later ?? now)(performance.now())));
  await steer(page, parMoves(LEVELS[0]));
  await expect(button(page, 'Next level')).toBeVisible();
  await page.keyboard.press('Enter');
  await frames(page, 3);
  expect(await statusOf(page)).toMatchObject({ outcome: 'won' });
  await page.evaluate(() => (window.later = performance.now() + 1000));
  await page.keyboard.press('Enter');
  await expectGame(page, { seed: 'pond' });
});

test('Watch the AI starts the planner, and leaves Play to the person', async ({ page }) => {
  await openMenu(page);
  await button(page, 'Watch the AI').click();
  await expectScreen(page, 'game');
  expect(await statusOf(page)).toMatchObject({ player: 'planner', width: 26, height: 16 });
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await expect.poll(() => statusOf(page)).toMatchObject({ role: 'steering' });
});

test('stars unlock a look, which the board, a picture and a shared replay then wear', async ({ page, browser }) => {
  await withSettings(page, { snake: 'violet', floor: 'sand' });
  await openMenu(page);
  await expect(gameOn(page)).toHaveAttribute('look', 'violet apple sand');
  await openSheet(page, 'to-settings');
  await openSheet(page, 'to-looks');
  await expect(page.getByRole('radio', { name: 'Ladybird: unlocks at 1 star' })).toBeDisabled();

  await openLink(page, `#${LEVELS[0].link}&speed=turn`);
  await steer(page, parMoves(LEVELS[0]));
  await button(page, 'Unlocked: Ladybird · Cherry').click();
  await pick(page, 'Ladybird');
  await pick(page, 'Cherry');
  await page.keyboard.press('Escape');
  await openShare(page);
  const link = await page.getByLabel('Replay link').inputValue();
  await page.getByText('Save a picture').click();
  await expect(page.locator('.preview')).toHaveAttribute('src', /%23f6ead0.*%23c81f2e.*%23c0123c/);

  const friend = await browser.newPage({ serviceWorkers: 'block' });
  await expect(await openLink(friend, link)).toHaveAttribute('look', 'ladybird,cherry,sand');
  await button(friend, 'Race it').click();
  await expect(gameOn(friend)).toHaveAttribute('look', 'sea apple grass');
  await friend.close();
});
