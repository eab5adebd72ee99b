// The pages and the browser's storage. What is kept, and when, is tested natively in src/profile.
import { readFileSync } from 'node:fs';
import { expect, movesOf, recordOf, test } from './fixtures.js';
import {
  button, crash, downloaded, expectGame, figure, gameOn, movesToEat, openLink, openMenu, openSetup, openSheet, pick, playFromSheet, press, refuseWrites,
  reload, saveNamed, statusOf, stored, storedMoves, takeClock,
} from './page.js';

const BOARD = '#size=8&seed=1&speed=turn';
const eat = (page, meals, board = '--size 8 --seed 1') => press(page, movesToEat(board, meals));
const bins = (page) => button(page, 'Discard this game');
const allSaves = (page) => page.locator('#more').getByRole('button', { name: /^Continue:/, includeHidden: true });

async function secondTab(page, address = './') {
  const tab = await page.context().newPage();
  await tab.goto(new URL(address, page.url()).href);
  await expect(tab.locator('body')).not.toHaveAttribute('data-screen', 'none');
  return tab;
}

/** Leaves a game of one move on each size, and ends at their list. */
async function saveGames(page, sizes) {
  for (const size of sizes) {
    await page.goto(`#size=${size}&seed=1&speed=turn`);
    await expect.poll(() => statusOf(page).catch(() => ({}))).toMatchObject({ width: size, phase: 'waiting' });
    await press(page, 'U');
  }
  await button(page, 'Menu').click();
  await openSheet(page, 'to-more');
}

test('a best is cheered, outlasts a reload, and can be raced from the game and from the menu', async ({ page }) => {
  await openLink(page, BOARD);
  await eat(page, 2);
  await crash(page);
  await expect(page.locator('#cheer')).toBeVisible();
  const score = await figure(page, 'score').textContent();
  await reload(page);
  await expect(figure(page, 'best')).toHaveText(score);
  await button(page, 'Race my best').click();
  await expect(figure(page, 'lead')).toHaveText('±0');
  await button(page, 'Menu').click();
  await openSetup(page);
  await pick(page, 'Turn by turn');
  await page.locator('#ghost').selectOption('best');
  for (const [size, message] of [['9', 'no best'], ['900', 'size "900"']]) {
    await page.getByLabel('Own size').fill(size);
    await playFromSheet(page);
    await expect(page.getByRole('alert')).toContainText(message);
    await openSetup(page);
  }
  await page.getByLabel('Own size').fill('8');
  await playFromSheet(page);
  await expect(figure(page, 'lead')).toHaveText('±0');
});

test('a reload or a closed tab loses no game', async ({ page }) => {
  const advance = await takeClock(page);
  const game = await openLink(page, '#size=60&seed=4&speed=3');
  await press(page, 'U');
  await advance(0.5);
  await expect(figure(page, 'moves')).toHaveText('2');
  await reload(page);
  await expect(page.locator('.card')).toContainText('Paused');
  const record = await recordOf(game);
  expect(record.moves).toBe('UU');
  const next = await secondTab(page);
  await page.close();
  await saveNamed(next, 'Classic 60×60').click();
  await expect(next.locator('.card')).toContainText('Paused');
  expect(await recordOf(gameOn(next))).toEqual(record);
  await button(next, 'Resume').click();
  await expect.poll(() => movesOf(gameOn(next))).not.toBe(record.moves);
});

test('a double click discards one game, and Undo brings it back, after a reload too', async ({ page }) => {
  await saveGames(page, [6, 7, 8]);
  await bins(page).first().dblclick();
  await expect(allSaves(page)).toHaveCount(2);
  await page.getByRole('button', { name: /^Undo.*8×8/ }).dblclick();
  await expect(allSaves(page)).toHaveCount(3);
  await bins(page).first().click();
  await page.reload();
  await openSheet(page, 'to-more');
  await page.getByText('1 more game').click();
  await page.getByRole('button', { name: /^Undo.*8×8/ }).click();
  await saveNamed(page, '8×8').click();
  await expectGame(page, { width: 8, moves: 'U' });
});

test('the menu reaches every game, and keeps its focus while another tab plays', async ({ page }) => {
  await saveGames(page, Array.from({ length: 23 }, (_, index) => 5 + index));
  await page.getByText('21 more games').click();
  await button(page, 'Show more').click();
  await saveNamed(page, ' 5×5').focus();
  await press(await secondTab(page, BOARD), 'U');
  await expect(allSaves(page)).toHaveCount(24);
  await expect(saveNamed(page, ' 5×5')).toBeFocused();
});

test('settings are remembered, and two tabs keep each other’s', async ({ page }) => {
  await openMenu(page);
  const next = await secondTab(page);
  await page.keyboard.press('Digit4');
  await openSetup(page);
  await page.getByLabel('Own size').fill('48');
  await pick(page, /^3$/);
  await openSetup(next);
  await next.locator('#player').selectOption('loops');
  await next.keyboard.press('Escape');
  await openSheet(next, 'to-settings');
  await next.getByRole('checkbox', { name: 'Mute' }).check();
  await expect(page.locator('#mute')).toHaveAttribute('aria-pressed', 'true');
  await openMenu(page);
  await page.keyboard.press('Enter');
  await expect(page.locator('#solver')).toHaveValue('loops');
  await expectGame(page, { width: 48, foods: 3 });
});

test('a switch of language reaches the saves, and every tab', async ({ page }) => {
  await saveGames(page, [6]);
  const playing = await secondTab(page, BOARD);
  const next = await secondTab(page);
  await openSheet(next, 'to-settings');
  await next.locator('#language').click();
  for (const tab of [page, next]) await expect(tab.locator('#saved')).toContainText('继续：经典 6×6');
  await expect(button(playing, '菜单')).toBeVisible();
  await expect(gameOn(playing)).toContainText('得分');
});

test('with writes refused, a best and a bot last as long as the tab, are exported, and are stored once there is room', async ({ page }) => {
  const makeRoom = await refuseWrites(page);
  const warning = page.locator('#unsaved');
  const moves = movesToEat('--size 8 --seed 1', 1);
  await openLink(page, BOARD);
  await press(page, moves[0]);
  await expect(warning).toContainText('until this tab closes');
  await button(warning, 'Close').click();
  await press(page, moves.slice(1));
  await expect(warning).toBeVisible();

  await page.goto('workshop.html');
  await page.locator('.cm-content').fill('// half typ');
  await page.reload();
  await expect(page.locator('.cm-content')).toHaveText('// half typ');
  await page.goto('records.html');
  await expect(page.locator('#bests li')).toHaveText([/^1Classic 8×8/]);
  const { tables } = JSON.parse(await downloaded(page, 'Export'));
  expect(Object.values(tables.bot)).toEqual([{ source: '// half typ' }]);

  await page.goto('workshop.html');
  await expect(warning).toBeVisible();
  await makeRoom();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect([await stored(page, 'bot'), await stored(page, 'best'), await storedMoves(page)]).toEqual([tables.bot, tables.best, [moves]]);
});

test('what the tab holds for a reload is not lost when more no longer fits there', async ({ page }) => {
  await refuseWrites(page);
  await openLink(page, BOARD);
  await eat(page, 1);
  await expect(page.locator('#unsaved')).toBeVisible();
  await button(page, 'Menu').click();
  await page.evaluate(() => (Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }));
  await button(page, 'Play').click();
  await press(page, 'U');
  await expect(page.locator('#unsaved')).toContainText('lost when you leave or reload');
  page.once('dialog', (question) => question.accept());
  await page.goto('records.html');
  await expect(page.locator('#bests li')).toHaveCount(1);
});

test('where all storage is blocked, the banner says what a reload would lose, and saves it', async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) Object.defineProperty(window, name, { get: refuse });
  });
  await openLink(page, BOARD);
  await eat(page, 2);
  await expect(page.getByRole('alert')).toContainText('lost when you leave or reload');
  await button(page, 'Menu').click();
  await saveNamed(page, '8×8').click();
  await expect(figure(page, 'best')).toHaveText('2');
  expect(Object.values(JSON.parse(await downloaded(page, 'Save a backup')).tables.best)).toMatchObject([{ score: 2 }]);
  await expect(page.locator('#notice')).toContainText('only what this page holds');
  const [question] = await Promise.all([page.waitForEvent('dialog').then((asked) => asked.accept().then(() => asked.type())), reload(page)]);
  expect(question).toBe('beforeunload');
  await expect(figure(page, 'score')).toHaveText('2');
});

test('the browser is asked to keep what there is, and if it will not, the menu offers a backup', async ({ page }) => {
  await page.addInitScript(() => (StorageManager.prototype.persist = async () => !(window.asked = true)));
  await saveGames(page, [5, 6, 7, 8, 9]);
  await page.keyboard.press('Escape');
  await openSheet(page, 'to-more');
  await expect(page.locator('#backup')).toContainText('may clear');
  expect(await page.evaluate(() => window.asked)).toBe(true);
  expect(Object.keys(JSON.parse(await downloaded(page, 'Save a backup')).tables.game)).toHaveLength(5);
  await expect(page.locator('#backup')).toBeHidden();
});

test('version 2 comes over, also what its tab writes afterwards, and stays there for that tab', async ({ page, context, site }) => {
  const { storage, export: file } = JSON.parse(readFileSync('tests/fixtures/storage-v2.json', 'utf8'));
  site.pages['/old.html'] = '<!doctype html><title>An earlier release</title>';
  const old = await context.newPage();
  await old.goto('old.html');
  const write = (all) => old.evaluate((values) => Object.entries(values).forEach(([key, value]) => (localStorage[key] = JSON.stringify(value))), all);
  await write(storage);
  await page.goto('records.html');
  await expect(page.locator('#totals dd').first()).toHaveText('4');
  expect(JSON.parse(await downloaded(page, 'Export'))).toEqual(file);
  expect(await old.evaluate(() => Object.keys(localStorage).sort())).toEqual(Object.keys(storage));

  await write({ 'coil.v2.game.later': Object.values(file.tables.game)[0], 'coil.v2.bot.toward-food': { source: 'later' } });
  await expect(page.locator('#totals dd').first()).toHaveText('5');
  await expect.poll(() => stored(page, 'bot')).toEqual({ 'toward-food': { source: 'later' } });
});

test('a game goes on, and is stored again, after the browser has cleared the site under it', async ({ page, context, site }) => {
  await openLink(page, '#size=12&seed=1&speed=turn');
  await press(page, 'UU');
  await expect.poll(() => storedMoves(page)).toEqual(['UU']);
  await (await context.newCDPSession(page)).send('Storage.clearDataForOrigin', { origin: new URL(site.url).origin, storageTypes: 'all' });
  // Chromium never answers a page that lists its databases just as they are cleared, so another one looks.
  const witness = await context.newPage();
  await witness.goto('icon.svg');
  expect(await storedMoves(witness)).toEqual([]);
  await press(page, 'L');
  await expect.poll(() => storedMoves(witness)).toEqual(['UUL']);
  await expect(page.locator('#unsaved')).toBeHidden();
});
