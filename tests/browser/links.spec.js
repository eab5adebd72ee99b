// Seed links, replay links, the viewer and Share.
import { readFileSync } from 'node:fs';
import { coil, expect, frames, movesOf, recordOf, test } from './fixtures.js';
import { button, figure, gameOn, openLink, openMenu, openOptions, press } from './page.js';

const lines = (text) => text.trim().split('\n');
const play = (flags) => coil(['play', '--json', ...flags.split(' ')]);
const linkOf = (record) => `#${coil(['link'], record).trim().split('#').at(-1)}`;
const ruled = ({ width, height, mode, foods, seed, moves, length, outcome }) => ({ width, height, mode, foods, seed, moves, length, outcome });

/** The record that each link leads to. */
const playOut = (game, links) => game.evaluate(async (element, all) => {
  const records = [];
  for (const link of all) {
    element.setAttribute('link', link);
    await element.ready;
    element.seek(Infinity);
    records.push(element.record());
  }
  return records;
}, links);

test('the reference games and the archived links replay in wasm', async ({ post }) => {
  const reference = readFileSync('tests/fixtures/games.jsonl', 'utf8');
  const archive = lines(readFileSync('tests/replays/links.jsonl', 'utf8')).map((line) => JSON.parse(line));
  const links = [...lines(coil(['link'], reference)), ...archive.map(({ link }) => link)];
  const games = [...lines(reference).map((line) => JSON.parse(line)), ...archive];
  // To the rules, a stalled game is still being played.
  const ends = games.map((game) => ruled({ ...game, outcome: game.outcome.replace('stalled', 'playing') }));
  expect(await playOut(await post('<coil-snake></coil-snake>'), links)).toEqual(ends);
});

test('every solver plays the same game in the browser and the command', async ({ page, post }) => {
  const game = await post('<coil-snake></coil-snake>');
  const players = await page.evaluate(async () => (await (await import('./coil.js')).solvers()).map(({ name }) => name));
  expect(players).toHaveLength(7);
  const boards = [['10x10', 'classic', 1], ['9x7', 'wrap', 3], ['6x5', 'invincible', 2]];
  const games = players.flatMap((player) => boards.map(([size, mode, foods]) => ({ player, size, mode, foods, seed: 'é 42' })));
  games.push(...['fast', 'normal', 'deep'].map((effort) => ({ player: 'planner', effort, size: effort === 'deep' ? '9x9' : '20x20', seed: 7 })));
  const native = games.map((params) => coil(['play', '--json', ...Object.entries(params).map(([name, value]) => `--${name}=${value}`)]));
  const links = games.map((params) => `#${new URLSearchParams(params)}`);
  expect(await playOut(game, links)).toEqual(native.map((line) => ruled(JSON.parse(line))));
});

for (const mark of '#?') {
  test(`a seed link after ${mark} opens its game`, async ({ page }) => {
    const game = await openLink(page, `${mark}Size=30X30&mode=wrap&foods=3&seed=42&player=loops&utm_source=x`);
    await expect(figure(page, 'score')).not.toHaveText('0');
    const record = await recordOf(game);
    const whole = JSON.parse(play('--player loops --size 30x30 --mode wrap --foods 3 --seed 42'));
    expect(record).toMatchObject({ width: 30, height: 30, mode: 'wrap', foods: 3, moves: whole.moves.slice(0, record.moves.length) });
  });
}

test('a link with only tracking opens the menu, and a bad value is named', async ({ page }) => {
  await page.goto('?utm_source=feed');
  await expect(button(page, 'Play')).toBeVisible();
  await page.goto('./#mode=hard');
  await expect(page.getByRole('alert')).toContainText(/mode "hard".*classic, wrap, invincible/);
  await expect(button(page, 'Play')).toBeVisible();
});

test('a bad field in the menu is named, and the menu stays', async ({ page }) => {
  await openMenu(page);
  await openOptions(page);
  await page.getByLabel('Size').fill('300');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('size "300"');
  await page.getByLabel('Size').fill('7 × 9');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Share')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await recordOf(gameOn(page))).toMatchObject({ width: 7, height: 9 });
});

test('a new link loads in the open page, a cut one leaves the game, and Back works', async ({ page }) => {
  const game = await openLink(page, '#size=9&seed=first&speed=turn');
  await press(page, 'UU');
  const replay = linkOf(play('--player loops --size 6 --seed 2'));
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, `(see https://example.org/${replay.replaceAll('&', '&amp;').replace(/.{40}/g, '$&\r\n')}).`);
  await expect.poll(async () => (await recordOf(game)).seed).toBe('2');
  await page.goBack();
  await expect.poll(() => recordOf(game)).toMatchObject({ seed: 'first', moves: 'UU' });
  for (const [link, cause] of [[replay.slice(0, -9), 'cut short'], [replay.replace('v=1', 'v=2'), 'version 2']]) {
    await page.goto(link);
    await expect(page.getByRole('alert')).toContainText(cause);
    expect(await recordOf(game)).toMatchObject({ seed: 'first', moves: 'UU' });
  }
});

test('the viewer opens at t, steps, seeks, and forks a game that records both players', async ({ page }) => {
  const record = play('--player loops --size 8 --seed 3');
  const { moves } = JSON.parse(record);
  const game = await openLink(page, `${linkOf(record)}&t=40`);
  await frames(page);
  expect(await movesOf(game)).toBe(moves.slice(0, 40));
  await button(page, 'Step back (,)').click();
  await page.keyboard.press('Comma');
  await page.keyboard.press('Period');
  await expect(figure(page, 'moves')).toHaveText('39');
  await page.getByRole('slider', { name: 'Move' }).fill('12');
  await button(page, 'Take over from here').click();
  await expect(page.locator('.card')).toContainText('Press an arrow key');
  await press(page, moves[12]);
  await expect(page.locator('.card')).toContainText('Score');
  const fork = coil(['replay', await game.evaluate((element) => element.replayLink())]);
  expect(fork).toMatch(/loops[^]*human/);
  expect(await page.evaluate(() => localStorage.getItem('coil.v1.bests'))).toBeNull();
});

test('Share gives both links and both snippets, and markup in a seed stays text', async ({ page, post, context }) => {
  const seed = '"><img src=x onerror=alert(1)>';
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const game = await openLink(page, `#size=6&speed=turn&seed=${encodeURIComponent(seed)}&player=human`);
  await press(page, 'UUUU');
  const record = await recordOf(game);
  expect(record).toMatchObject({ seed, outcome: 'crashed' });
  await game.getByRole('button', { name: 'Share' }).click();
  await button(page, 'Copy').first().click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(ruled(JSON.parse(coil(['replay', '--json', copied])))).toEqual(record);
  expect(await page.getByLabel('Seed link').inputValue()).not.toContain('moves=');

  await page.getByText('Embed in a page').click();
  const snippets = [await page.getByLabel('With a script').inputValue(), await page.getByLabel('In a frame').inputValue()];
  const embedded = await post(snippets.join(''));
  await expect.poll(() => recordOf(embedded)).toEqual(record);
  await page.locator('iframe').scrollIntoViewIfNeeded();
  await expect(page.frameLocator('iframe').locator('.card')).toContainText('Hit the wall');
  await expect(page.locator('img')).toHaveCount(0);
});

test('where the clipboard is refused, the link is selected', async ({ page }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error('refused'))));
  await openLink(page, '#seed=5');
  await button(page, 'Share').click();
  await button(page, 'Copy').click();
  const field = page.getByLabel('Seed link');
  await expect(field).toBeFocused();
  expect(await field.evaluate(({ selectionStart, selectionEnd, value }) => value.slice(selectionStart, selectionEnd))).toContain('seed=5');
});

test('a game too long for a link is saved and opened as a file, in slices', async ({ page }) => {
  const record = play('--player shortcut --size 64 --seed 1');
  await openMenu(page);
  await gameOn(page).evaluate(({ shadowRoot }) => {
    const look = () => (window.sawProgress ||= shadowRoot.querySelector('.card')?.textContent.includes('Loading'));
    new MutationObserver(look).observe(shadowRoot, { childList: true, subtree: true });
  });
  const buffer = Buffer.from(`\uFEFF${linkOf(record)}\r\n`);
  await page.locator('#file').setInputFiles({ name: 'game.txt', mimeType: 'text/plain', buffer });
  await button(page, 'Share').click();
  expect(await page.evaluate(() => window.sawProgress)).toBe(true);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);
  expect(JSON.parse(coil(['replay', '--json', await download.path()])).moves === JSON.parse(record).moves).toBe(true);
});
