// Seed links, replay links, files and the viewer.
import { readFileSync } from 'node:fs';
import { coil, expect, frames, movesOf, recordOf, test } from './fixtures.js';
import { button, expectScreen, figure, gameOn, linkOf, openFile, openLink, openMenu, openSetup, paste, play, press, stored } from './page.js';

const lines = (text) => text.trim().split('\n');
const ruled = ({ width, height, mode, foods, seed, moves, length, outcome, level, goal, twists }) => (
  { width, height, mode, foods, seed, moves, length, outcome, level, goal, twists }
);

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
  const reference = ['games', 'levels', 'twists'].map((name) => readFileSync(`tests/fixtures/${name}.jsonl`, 'utf8')).join('');
  const archive = lines(readFileSync('tests/replays/links.jsonl', 'utf8')).map((line) => JSON.parse(line));
  const links = [...lines(coil(['link'], reference)), ...archive.map(({ link }) => link)];
  const games = [...lines(reference).map((line) => JSON.parse(line)), ...archive];
  const ends = links.map((link) => coil(['replay', '--json', '-'], link));
  const shown = await playOut(await post('<coil-snake></coil-snake>'), links);
  expect(shown).toEqual(ends.map((line) => ruled(JSON.parse(line))));
  expect(shown).toEqual(games.map(ruled));
});

test('every solver plays the same game in the browser and the command', async ({ page, post }) => {
  const game = await post('<coil-snake></coil-snake>');
  const players = await page.evaluate(async () => (await (await import('./coil.js')).solvers()).map(({ name }) => name));
  expect(players).toHaveLength(7);
  const boards = [['10x10', 'classic', 1], ['9x7', 'wrap', 3], ['6x5', 'invincible', 2]];
  const games = players.flatMap((player) => boards.map(([size, mode, foods]) => ({ player, size, mode, foods, seed: 'é 42' })));
  games.push(...['fast', 'normal', 'deep'].map((effort) => ({ player: 'planner', effort, size: effort === 'deep' ? '9x9' : '20x20', seed: 7 })));
  games.push(...['portal,wings', 'flip,walls'].map((twists) => ({ player: 'scout', twists, size: '10x10', seed: 7 })));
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
  await openSetup(page);
  await page.getByLabel('Own size').fill('300');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('size "300"');
  await openSetup(page);
  await page.getByLabel('Own size').fill('7 × 9');
  await page.keyboard.press('Enter');
  await expectScreen(page, 'game');
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await recordOf(gameOn(page))).toMatchObject({ width: 7, height: 9 });
});

test('a new link loads in the open page, a cut one leaves the game, and Back works', async ({ page }) => {
  const game = await openLink(page, '#size=9&seed=first&speed=turn');
  await press(page, 'UU');
  const replay = linkOf(play('--player loops --size 6 --seed 2'));
  await paste(page, `(see https://example.org/${replay.replaceAll('&', '&amp;').replace(/.{40}/g, '$&\r\n')}).`);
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
  expect(await stored(page, 'best')).toEqual({});
});

test('a stalled game is called so by the page and the command', async ({ page }) => {
  // Laps of a square that holds no food, for 20 moves a cell.
  const link = linkOf(JSON.stringify({ width: 6, height: 6, mode: 'classic', foods: 1, seed: '1', player: 'greedy', moves: 'DLUR'.repeat(180) }));
  expect(JSON.parse(coil(['replay', '--json', link])).outcome).toBe('stalled');
  const game = await openLink(page, link);
  await game.evaluate((element) => element.seek(Infinity));
  await expect(page.locator('.card')).toContainText('Stalled');
  expect((await recordOf(game)).outcome).toBe('stalled');
});

test('a picture is no game, a file from Notepad is, and the banner goes with the game that it came in', async ({ page }) => {
  await openLink(page, '#size=6&seed=1&speed=turn');
  await openFile(page, await page.screenshot());
  await expect(page.getByRole('alert')).toContainText('no Coil link, saved game or level');
  await press(page, 'UUUU');
  await button(page, 'Again').click();
  await expect(page.getByRole('alert')).toBeHidden();
  await openFile(page, Buffer.from(`\uFEFF${linkOf(play('--player loops --size 5 --seed notepad'))}\r\n`, 'utf16le'));
  await expect.poll(async () => (await recordOf(gameOn(page))).seed).toBe('notepad');
  await paste(page, '#mode=hard');
  await expect(page.getByRole('alert')).toBeVisible();
  await button(page, 'Menu').click();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a game too long for a link is saved and opened as a file, in slices', async ({ page }) => {
  const record = play('--player shortcut --size 64 --seed 1');
  await openMenu(page);
  await gameOn(page).evaluate(({ shadowRoot }) => {
    const look = () => (window.sawProgress ||= shadowRoot.querySelector('.card')?.textContent.includes('Loading'));
    new MutationObserver(look).observe(shadowRoot, { childList: true, subtree: true });
  });
  await openFile(page, `\uFEFF${linkOf(record)}\r\n`);
  await button(page, 'Share').click();
  expect(await page.evaluate(() => window.sawProgress)).toBe(true);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);
  expect(JSON.parse(coil(['replay', '--json', await download.path()])).moves === JSON.parse(record).moves).toBe(true);
});
