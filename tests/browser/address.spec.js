// The address and the history always name the game on screen.
import { coil, expect, frames, recordOf, test } from './fixtures.js';
import {
  button, crash, expectGame, expectScreen, figure, gameOn, linkOf, movesToEat, openFile, openLink, openMenu, play, press, reload, saveNamed, statusOf,
  storedGames, storedMoves,
} from './page.js';

const BOARD = '#size=6&seed=1&speed=turn';

/** Waits until the address is the game's link, or bare on the menu. */
const expectAddressed = (page) => expect.poll(() => gameOn(page).evaluate((element) => (
  location.hash === (document.body.dataset.screen === 'game' ? new URL(element.gameLink()).hash : '')
))).toBe(true);

/** What someone else gets from this tab's address. */
async function expectAddressOpens(page, fields) {
  await expectAddressed(page);
  const stranger = await page.context().browser().newPage();
  const game = await openLink(stranger, page.url());
  if (fields.moves) await game.evaluate((element) => element.seek(Infinity));
  await expectGame(stranger, fields);
  await stranger.close();
}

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

test('a game that loops by itself adds nothing to the history', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(UserActivation.prototype, 'isActive', { get: () => false }));
  const game = await openLink(page, '#size=4&player=loops&speed=max&loop');
  const [{ seed }, entries] = [await recordOf(game), await page.evaluate(() => history.length)];
  await expect(page).not.toHaveURL(new RegExp(`seed=${seed}&`));
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test('a reload keeps a random game at move 0, after its crash, and in its lesson', async ({ page }) => {
  const game = await openLink(page, '#size=6&speed=turn');
  const lesson = async () => {
    await button(page, 'Where did I go wrong?').click();
    await expect(page.locator('.card')).toContainText('A way out');
  };
  for (const step of [() => {}, () => crash(page), lesson]) {
    await step();
    const [record, card] = [await recordOf(game), await page.locator('.card').textContent()];
    await reload(page);
    expect(await recordOf(game)).toEqual(record);
    await expect(page.locator('.card')).toHaveText(card);
  }
  const { seed } = await recordOf(game);
  await button(page, 'Again').click();
  expect((await recordOf(game)).seed).not.toBe(seed);
});

test('a fork of a replay has its own address and entry, and Back returns to the original', async ({ page }) => {
  const record = play('--player loops --size 8 --seed 3');
  const game = await openLink(page, `${linkOf(record)}&t=12&pace=turn`);
  await page.getByRole('button', { name: /^Take over/ }).click();
  await crash(page);
  const fork = await recordOf(game);
  await reload(page);
  expect(await recordOf(game)).toEqual(fork);
  await expectAddressOpens(page, fork);
  expect(await storedMoves(page)).toEqual([fork.moves]);
  await page.goBack();
  await expect.poll(() => statusOf(page)).toMatchObject({ role: 'replay', moves: 12, total: JSON.parse(record).moves.length });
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
  expect(await storedMoves(page)).toEqual(['ULL']);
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
  await button(page, 'Share').click();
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

test('a hand-over survives a reload with its best and its key, also at move 0', async ({ page }) => {
  await openLink(page, BOARD);
  await press(page, movesToEat('--size 6 --seed 1', 2));
  await crash(page);
  const best = await figure(page, 'best').textContent();
  for (const moves of ['', 'U']) {
    await button(page, 'Again').click();
    await press(page, moves);
    await page.keyboard.press('KeyH');
    await page.keyboard.press('Space');
    await reload(page);
    await page.keyboard.press('KeyH');
    await expect.poll(() => statusOf(page)).toMatchObject({ role: 'steering' });
    await expect(figure(page, 'best')).toHaveText(best);
    await page.keyboard.press('KeyH');
    await expect.poll(() => statusOf(page)).toMatchObject({ role: 'handedOver' });
    await gameOn(page).evaluate((element) => element.seek(Infinity));
  }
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

for (const seed of (process.env.WALKS ?? '1').split(' ').map(Number)) {
  test(`random walk ${seed} through play, reloads, the history, the menu and a second tab loses nothing`, async ({ page, context, site }) => {
    test.slow();
    let state = seed * 7919;
    const pick = (list) => list[(state = (state * 48271) % 2147483647) % list.length];
    const tabs = [page, await context.newPage()];
    for (const each of tabs) await openLink(each, `${site.url}#size=6&foods=4&seed=walk&speed=turn`);
    await page.evaluate(() => Object.entries({ size: '6', foods: '4', pace: 'turn' }).forEach(([name, value]) => (localStorage[`coil.v2.setting.${name}`] = `"${value}"`)));
    let tab = page;
    const look = () => gameOn(tab).evaluate((element) => {
      const inGame = document.body.dataset.screen === 'game';
      const { currentEntry, canGoBack, canGoForward } = window.navigation;
      return { entry: currentEntry.key, canGoBack, canGoForward, record: inGame ? element.record() : null, status: inGame ? element.status() : null };
    });
    const clickOne = async (buttons) => (await buttons.count()) > 0 && pick(await buttons.all()).dispatchEvent('click');
    const steer = () => press(tab, pick(['U', 'D', 'L', 'R', 'UL', 'DR', 'RU', 'LD']));
    const anywhere = {
      reload: () => tab.reload(),
      back: ({ canGoBack }) => canGoBack && tab.goBack(),
      forward: ({ canGoForward }) => canGoForward && tab.goForward(),
      otherTab: async () => {
        await tab.evaluate(() => dispatchEvent(new Event('blur')));
        tab = tabs.find((each) => each !== tab);
      },
      badLink: () => tab.goto(`${site.url}#size=3`),
    };
    const inGame = {
      steer, steerOn: steer, steerMore: steer, steerFurther: steer,
      crash: ({ status }) => status.phase === 'waiting' && crash(tab),
      card: () => clickOne(tab.getByRole('button', { name: /^(Again|Resume|Where did|Retry|Race my best)/ })),
      cardAgain: () => inGame.card(),
      help: () => gameOn(tab).evaluate((element) => {
        const key = () => document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'h', code: 'KeyH', bubbles: true }));
        if (element.status().role === 'steering' && !element.status().ended) [key, () => element.step(), key].forEach((call) => call());
      }),
      escape: () => tab.keyboard.press('Escape'),
      menu: () => button(tab, 'Menu').click(),
    };
    const resume = () => clickOne(tab.getByRole('button', { name: /^(Continue|Finished)/, includeHidden: true }));
    const onMenu = { play: () => button(tab, 'Play').click(), resume, resumeAnother: resume, resumeAThird: resume };

    const [seen, played, trail] = [new Map(), new Set(), []];
    let [now, best] = [await look(), 0];
    for (let step = 0; step < 50; step++) {
      const [name, action] = pick(Object.entries({ ...anywhere, ...(now.record ? inGame : onMenu) }));
      trail.push(name);
      await action(now);
      await expect(tab.locator('body')).not.toHaveAttribute('data-screen', 'none');
      await frames(tab, 3);
      await expectAddressed(tab);
      const before = now;
      now = await look();
      if (name === 'badLink') expect(now.record, `${trail}`).toEqual(before.record);
      else if (name in anywhere && seen.has(now.entry)) expect(now.record, `${trail}`).toEqual(seen.get(now.entry));
      seen.set(now.entry, now.record);
      if (now.record?.moves && now.status.role !== 'lesson') played.add(`${now.record.seed} ${now.record.moves}`);
      best = Math.max(best, now.status?.claim?.score ?? 0);
    }
    await tab.reload();
    const kept = (await storedGames(tab)).map((record) => `${record.seed} ${record.moves}`);
    expect(played.size).toBeGreaterThan(4);
    expect([...played].filter((game) => !kept.some((whole) => whole.startsWith(game))), `${trail}`).toEqual([]);
    const link = await tab.evaluate(() => JSON.parse(localStorage['coil.v2.best.classic/6x6/4/turn'] ?? '{}').link);
    expect(link ? JSON.parse(coil(['replay', '--json', link])).length - 3 : 0).toBe(best);
  });
}
