// Playing with the AI: hand-over, the lesson after a crash and ghosts.
import { coil, expect, movesOf, recordOf, test } from './fixtures.js';
import { button, figure, openLink, press, withSettings } from './page.js';

test('H hands a game over, the win becomes certain, and steering takes it back', async ({ page }) => {
  const game = await openLink(page, '#size=10&seed=1&speed=turn');
  await press(page, 'UULLD');
  await page.keyboard.press('KeyH');
  await expect(page.locator('.status')).toContainText('win guaranteed');
  await expect(figure(page, 'score')).not.toHaveText('0');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('10');
  await press(page, 'UL');
  await expect(button(page, 'Let the AI play')).toBeVisible();
  await expect(page.locator('.status')).toBeHidden();
  expect(coil(['replay', await game.evaluate((element) => element.replayLink())])).toMatch(/human[^]*planner[^]*human/);
});

test('a game handed over is won', async ({ page }) => {
  await openLink(page, '#size=8&seed=1&speed=turn');
  await press(page, 'UULLD');
  await button(page, 'Let the AI play').click();
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('max');
  await expect(page.locator('.card')).toContainText('The board is full');
  await expect(figure(page, 'best')).toHaveText('0 unaided');
});

test('after a crash, the escape can be watched and retried', async ({ page }) => {
  const game = await openLink(page, '#size=8&seed=1&speed=turn');
  await press(page, 'UUUUU');
  await button(page, 'Where did I go wrong?').click();
  await expect(page.locator('.card')).toContainText('A way out, 1 move before the crash');
  await button(page, 'Watch it').click();
  await expect(page.locator('.card')).toContainText('It got away');
  expect(await recordOf(game)).toMatchObject({ moves: expect.stringMatching(/^UUUU[LR]/), outcome: 'playing' });
  await button(page, 'Retry from there').click();
  await press(page, 'L');
  expect(await recordOf(game)).toMatchObject({ moves: 'UUUUL', outcome: 'playing' });
  await press(page, 'U');
  await button(page, 'Where did I go wrong?').click();
  await button(page, 'Again').click();
  await press(page, 'D');
  expect(await movesOf(game)).toBe('D');
});

for (const kind of ['replay', 'solver']) {
  test(`a ${kind} is raced as a ghost, with a live deficit`, async ({ page }) => {
    const record = coil(['play', '--json', '--player=loops', '--size=8', '--mode=wrap', '--seed=3']);
    await withSettings(page, { pace: 'turn' });
    const params = kind === 'replay' ? coil(['link'], record).trim().split('#').at(-1) : 'size=8&mode=wrap&seed=3&player=loops';
    const game = await openLink(page, `#${params}`);
    await button(page, 'Race it').click();
    await expect(figure(page, 'lead')).toHaveText('±0');
    await press(page, 'R'.repeat(30));
    await expect(figure(page, 'lead')).toHaveText(/^−\d/);
    expect(await recordOf(game)).toMatchObject({ seed: '3', moves: 'R'.repeat(30) });
    const lead = await figure(page, 'lead').textContent();
    await page.reload();
    await expect(figure(page, 'lead')).toHaveText(lead);
  });
}
