// A person's games, bests and settings are never lost unless they ask.
import { readFileSync } from 'node:fs';
import { expect, movesOf, recordOf, test } from './fixtures.js';
import {
  button, crash, expectGame, expectScreen, figure, gameOn, movesToEat, openLink, openMenu, openOptions, press, reload, saveNamed, statusOf, storedMoves,
  takeClock,
} from './page.js';

const BOARD = '#size=8&seed=1&speed=turn';
const eat = (page, meals, board = '--size 8 --seed 1') => press(page, movesToEat(board, meals));
const bins = (page) => button(page, 'Discard this game');
const allSaves = (page) => page.getByRole('button', { name: /^Continue/, includeHidden: true });

async function secondTab(page, address = './') {
  const tab = await page.context().newPage();
  await tab.goto(new URL(address, page.url()).href);
  await expect(tab.locator('body')).not.toHaveAttribute('data-screen', 'none');
  return tab;
}

/** Leaves a game of one move on each size, and ends on the menu. */
async function saveGames(page, sizes) {
  for (const size of sizes) {
    await page.goto(`#size=${size}&seed=1&speed=turn`);
    await expect.poll(() => statusOf(page).catch(() => ({}))).toMatchObject({ width: size, phase: 'waiting' });
    await press(page, 'U');
  }
  await button(page, 'Menu').click();
}

test.describe('bests', () => {
  test('a best is kept for its own settings, and can be raced', async ({ page }) => {
    await openLink(page, BOARD);
    await eat(page, 2);
    await crash(page);
    await expect(page.locator('#cheer')).toBeVisible();
    const score = await figure(page, 'score').textContent();
    await reload(page);
    await expect(figure(page, 'best')).toHaveText(score);
    await button(page, 'Race my best').click();
    await expect(figure(page, 'lead')).toHaveText('±0');
    for (const other of ['&mode=wrap', '&foods=2', '&size=7', '&speed=4']) {
      await page.goto('about:blank');
      await openLink(page, BOARD + other);
      await expect(figure(page, 'best')).toHaveText('0');
    }
  });

  test('a best counts although its game is left by Back and discarded', async ({ page }) => {
    await openMenu(page);
    await openLink(page, BOARD);
    await eat(page, 3);
    await page.goBack();
    await bins(page).click();
    await openLink(page, '#size=8&seed=2&speed=turn');
    await expect(figure(page, 'best')).toHaveText('3');
  });

  test('a meal counts although the next key hands the game over', async ({ page }) => {
    await openLink(page, BOARD);
    await eat(page, 2);
    await page.keyboard.press('KeyH');
    await gameOn(page).evaluate((element) => element.seek(Infinity));
    await expect(figure(page, 'best')).toHaveText('2');
    await expect(page.locator('#cheer')).toBeHidden();
  });

  test('after beating my best, Again races the new one', async ({ page }) => {
    await openLink(page, BOARD);
    await eat(page, 1);
    await crash(page);
    await button(page, 'Race my best').click();
    await eat(page, 4);
    await expect(figure(page, 'lead')).toHaveText(/^\+/);
    await crash(page);
    await reload(page);
    await button(page, 'Again').click();
    await eat(page, 4);
    await expect(figure(page, 'score')).toHaveText('4');
    await expect(figure(page, 'lead')).toHaveText('±0');
  });

  test("Race my best on a day's board stays on that day", async ({ page }) => {
    for (const [seed, meals] of [['2026-03-01', 3], ['2026-03-02', 1]]) {
      await page.goto('about:blank');
      await openLink(page, `#size=15&seed=${seed}&speed=turn`);
      await expect(button(page, 'Race my best')).toBeHidden();
      await eat(page, meals, `--size 15 --seed ${seed}`);
      await crash(page);
    }
    await button(page, 'Race my best').click();
    await expectGame(page, { seed: '2026-03-02', moves: '' });
  });

  test('the menu races my best, or says that there is none', async ({ page }) => {
    await openLink(page, BOARD);
    await eat(page, 1);
    await button(page, 'Menu').click();
    await openOptions(page);
    await page.locator('#pace').selectOption('turn');
    await page.locator('#ghost').selectOption('best');
    for (const [size, message] of [['9', 'no best'], ['900', 'size "900"']]) {
      await page.getByLabel('Size').fill(size);
      await button(page, 'Play').click();
      await expect(page.getByRole('alert')).toContainText(message);
    }
    await page.getByLabel('Size').fill('8');
    await button(page, 'Play').click();
    await expect(figure(page, 'lead')).toHaveText('±0');
  });
});

test.describe('games', () => {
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

  test('turn by turn, every move is stored and shown with no further key', async ({ page }) => {
    await openLink(page, BOARD);
    await press(page, 'ULDD');
    await expect.poll(() => storedMoves(page)).toEqual(['ULDD']);
    await expect(figure(page, 'moves')).toHaveText('4');
  });

  test('a double click discards one game, and Undo brings it back, after a reload too', async ({ page }) => {
    await saveGames(page, [6, 7, 8]);
    await bins(page).first().dblclick();
    await expect(allSaves(page)).toHaveCount(2);
    await page.getByRole('button', { name: /^Undo.*8×8/ }).dblclick();
    await expect(allSaves(page)).toHaveCount(3);
    await bins(page).first().click();
    await page.reload();
    await page.getByText('1 more game').click();
    await page.getByRole('button', { name: /^Undo.*8×8/ }).click();
    await saveNamed(page, '8×8').click();
    await expectGame(page, { width: 8, moves: 'U' });
  });

  test('Back shows a discarded game without bringing it back', async ({ page }) => {
    await saveGames(page, [6]);
    await bins(page).click();
    await page.goBack();
    await expectGame(page, { width: 6, moves: 'U' });
    await button(page, 'Menu').click();
    expect(await storedMoves(page)).toEqual([]);
  });

  test('no game makes room for another, and the menu reaches all, finished ones too', async ({ page }) => {
    await saveGames(page, [5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
    await page.getByText('8 more games').click();
    await saveNamed(page, ' 5×5').click();
    await expectGame(page, { width: 5, moves: 'U' });
    await crash(page);
    await button(page, 'Menu').click();
    await expect(allSaves(page)).toHaveCount(9);
    await page.getByRole('button', { name: /^Finished.* 5×5/ }).click();
    await expectGame(page, { width: 5, outcome: 'crashed' });
  });

  test('a game that goes on in a second tab stays in the first, and both ways are kept', async ({ page }) => {
    await saveGames(page, [8]);
    await saveNamed(page, '8×8').click();
    const next = await secondTab(page);
    await saveNamed(next, '8×8').click();
    await expectScreen(next, 'game');
    await press(next, 'LL');
    await expect.poll(() => storedMoves(page)).toEqual(['ULL']);
    await reload(page);
    await expectGame(page, { moves: 'U' });
    await button(page, 'Menu').click();
    expect(await storedMoves(page)).toEqual(['ULL']);
    await page.goBack();
    await expectScreen(page, 'game');
    await press(page, 'RR');
    await press(next, 'D');
    await expect.poll(() => storedMoves(page)).toEqual(['ULLD', 'URR']);
  });

  test("a solver's game is stored once a person has played in it, and stays so when handed back", async ({ page }) => {
    await openLink(page, '#size=8&seed=1&player=loops&t=10&speed=1&pace=turn');
    await reload(page);
    expect(await storedMoves(page)).toEqual([]);
    await page.getByRole('button', { name: /^Take over/ }).click();
    await press(page, await gameOn(page).evaluate((element) => element.record().moves.at(-1)));
    await page.keyboard.press('KeyH');
    await reload(page);
    await button(page, 'Menu').click();
    await saveNamed(page, 'Classic 8×8').click();
    await expect.poll(() => statusOf(page)).toMatchObject({ role: 'handedOver', personal: true });
  });
});

test.describe('settings', () => {
  test('are remembered, and two tabs keep each other’s', async ({ page }) => {
    await openMenu(page);
    const next = await secondTab(page);
    await page.keyboard.press('Digit4');
    await openOptions(page);
    await button(page, '48×48, 3 foods').click();
    await openOptions(next);
    await next.locator('#player').selectOption('loops');
    await button(next, 'Mute').click();
    await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
    await openMenu(page);
    await page.keyboard.press('Enter');
    await expect(page.locator('#solver')).toHaveValue('loops');
    await expectGame(page, { width: 48, foods: 3 });
  });

  test('a switch of language reaches the saves, and every tab', async ({ page }) => {
    await saveGames(page, [6]);
    const playing = await secondTab(page, BOARD);
    const next = await secondTab(page);
    await page.locator('#language').click();
    for (const tab of [page, next]) await expect(tab.locator('#saved')).toContainText('继续：经典 6×6');
    await expect(playing.locator('header')).toContainText('菜单');
    await expect(gameOn(playing)).toContainText('得分');
  });
});

test.describe('storage that refuses', () => {
  test('blocked storage warns, and the tab keeps its games and bests', async ({ page }) => {
    await page.addInitScript(() => {
      for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: () => { throw new DOMException('', 'SecurityError'); } });
    });
    await openLink(page, BOARD);
    await eat(page, 2);
    await expect(page.getByRole('alert')).toContainText('full or blocked');
    await button(page, 'Menu').click();
    await saveNamed(page, '8×8').click();
    await expect(figure(page, 'best')).toHaveText('2');
    await reload(page);
    await expect(figure(page, 'score')).toHaveText('2');
  });

  test('full storage warns, and what waited is written once there is room', async ({ page }) => {
    await openLink(page, BOARD);
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
        } catch { /* Try a smaller piece. */ }
      }
    });
    await eat(page, 2);
    await expect(page.getByRole('alert')).toContainText('full or blocked');
    await page.evaluate(() => localStorage.removeItem('filler'));
    await expect(page.getByRole('alert')).toBeHidden();
    await expect(figure(await secondTab(page, BOARD), 'best')).toHaveText('2');
    await expect.poll(() => storedMoves(page)).toEqual([movesToEat('--size 8 --seed 1', 2)]);
  });

  test("what waited does not overwrite another tab's better record, or its game", async ({ page }) => {
    await saveGames(page, [8]);
    await saveNamed(page, '8×8').click();
    await page.evaluate(() => {
      window.setItem = Storage.prototype.setItem;
      Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };
    });
    const [few, many] = [1, 3].map((meals) => movesToEat('--size 8 --seed 1', meals));
    await press(page, 'R');
    await page.goto(`${BOARD}&foods=1`);
    await expectGame(page, { moves: '' });
    await press(page, few);
    await expect(page.getByRole('alert')).toBeVisible();

    const next = await secondTab(page);
    await saveNamed(next, '8×8').click();
    await expectScreen(next, 'game');
    await press(next, 'L');
    await next.goto(page.url() + '&foods=1');
    await expectGame(next, { moves: '' });
    await press(next, many);
    await page.evaluate(() => (Storage.prototype.setItem = window.setItem));
    await expect.poll(() => storedMoves(page)).toEqual([few, many, 'UL', 'UR'].sort());
    await expect(figure(await secondTab(page, BOARD), 'best')).toHaveText('3');
  });
});

test.describe('older and damaged storage', () => {
  const VERSION_1 = JSON.parse(readFileSync('tests/fixtures/storage-v1.json', 'utf8'));
  const store = (page, all) => page.addInitScript((texts) => Object.entries(texts).forEach(([key, text]) => (localStorage[key] ??= text)), all);
  const textsOf = (suffix) => Object.fromEntries(Object.entries(VERSION_1).map(([key, table]) => [key + suffix, JSON.stringify(table)]));
  const damaged = (damage) => Object.fromEntries(Object.keys(VERSION_1).map((key) => [key, damage]));

  for (const [name, texts] of [
    ['its own keys', textsOf('')],
    ...['{"cut', '{"a":{"from":"the future"}}'].map((damage) => [`spare keys beside ${damage}`, { ...damaged(damage), ...textsOf('.spare') }]),
  ]) {
    test(`version 1 opens whole from ${name}, which stay as they are`, async ({ page }) => {
      await store(page, texts);
      await openMenu(page);
      await expect(page.getByRole('radio', { name: 'Through walls' })).toBeChecked();
      await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
      await button(page, 'Mute').click();
      await saveNamed(page, 'Through walls 6×6').click();
      await expect(figure(page, 'best')).toHaveText('9');
      await button(page, 'Resume').click();
      await press(page, 'L');
      await reload(page);
      await expectGame(page, { width: 6, seed: '1', moves: 'ULL' });
      await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'false');
      expect(await storedMoves(page)).toEqual(['ULL']);
      expect(await page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith('coil.v1.'))))).toEqual(texts);
    });
  }

  test('a game of version 1 that was discarded does not come back', async ({ page }) => {
    await store(page, textsOf(''));
    await openMenu(page);
    await bins(page).click();
    const next = await secondTab(page);
    await gameOn(next).evaluate((element) => element.ready);
    await expect(allSaves(next)).toHaveCount(0);
  });

  test('a value that cannot be read is passed over, and set aside before its key is used', async ({ page }) => {
    const best = 'coil.v2.best.classic/8x8/1/turn';
    await store(page, { [best]: '{"cut', 'coil.v2.game.a': '{"from":"the future"}', 'coil.v2.setting.size': '[1]' });
    await openLink(page, BOARD);
    await eat(page, 1);
    await button(page, 'Menu').click();
    await expect(allSaves(page)).toHaveCount(1);
    const stored = await page.evaluate(() => ({ ...localStorage }));
    expect(stored).toMatchObject({ [best]: expect.stringContaining('"score":1'), [`coil.unread.${best}`]: '{"cut', 'coil.v2.game.a': '{"from":"the future"}' });
  });
});
