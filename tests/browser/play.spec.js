// A person's game on the page: keys, swipes, pace and pausing.
import { expect, frames, movesOf, recordOf, test } from './fixtures.js';
import {
  PHONE, button, crash, drag, expectGame, expectScreen, figure, gameOn, movesToEat, openLink, openMenu, openSetup, openSheet, pick, playFromSheet, press,
  reload, statusOf, takeClock, withSettings,
} from './page.js';

async function startFromMenu(page, digit) {
  await openMenu(page);
  await page.keyboard.press(`Digit${digit}`);
  await page.keyboard.press('Enter');
  await expectScreen(page, 'game');
  return gameOn(page);
}

test('the first screen already moves', async ({ page }) => {
  await openMenu(page);
  const before = await movesOf(gameOn(page));
  await expect.poll(() => movesOf(gameOn(page))).not.toBe(before);
});

test('Classic ends at the wall, and Again starts a new game', async ({ page }) => {
  const game = await startFromMenu(page, 1);
  await press(page, 'U');
  await expect(page.locator('.card')).toContainText('Hit the wall');
  await expect(game.getByRole('status')).toContainText('Hit the wall');
  const first = await recordOf(game);
  expect(first).toMatchObject({ mode: 'classic', moves: 'U'.repeat(9), outcome: 'crashed' });
  await button(page, 'Again').click();
  await expect(page.locator('.card')).toContainText('Press an arrow key');
  const second = await recordOf(game);
  expect(second.moves).toBe('');
  expect(second.seed).not.toBe(first.seed);
  expect(page.url()).toContain(`seed=${second.seed}`);
});

for (const [digit, mode] of [[2, 'wrap'], [3, 'invincible']]) {
  test(`${mode} goes through the edge`, async ({ page }) => {
    const advance = await takeClock(page);
    const game = await startFromMenu(page, digit);
    await page.keyboard.press('KeyS');
    await advance(3);
    expect(await recordOf(game)).toMatchObject({ mode, moves: expect.stringMatching(/^D{20,}$/), outcome: 'playing' });
  });
}

test('Auto fills the whole board', async ({ page }) => {
  await openMenu(page);
  await page.keyboard.press('Digit4');
  await openSetup(page);
  await page.getByLabel('Own size').fill('10');
  await playFromSheet(page);
  await gameOn(page).getByRole('combobox', { name: 'Speed' }).selectOption('max');
  await expect(page.locator('.card')).toContainText('The board is full');
  await expect(figure(page, 'fill')).toHaveText('100%');
  expect(await recordOf(gameOn(page))).toMatchObject({ length: 100, outcome: 'won' });
  await expect(page.locator('#solver')).toHaveValue('planner');
});

test('a game waits for its first input, and says why a reversal is none', async ({ page }) => {
  const advance = await takeClock(page);
  const game = await openLink(page, '#seed=1');
  await press(page, 'L');
  await advance(2);
  expect(await movesOf(game)).toBe('');
  await expect(page.locator('.card')).toContainText('cannot go backward');
});

test('Up then Left inside one tick makes two turns', async ({ page }) => {
  const advance = await takeClock(page);
  const game = await openLink(page, '#seed=1&speed=5');
  await press(page, 'R');
  await advance(0.05);
  await press(page, 'UL');
  await advance(0.6);
  expect(await recordOf(game)).toMatchObject({ moves: 'RULL', outcome: 'playing' });
});

test('keys go by position, a held key adds nothing, and shortcuts are left alone', async ({ page }) => {
  const advance = await takeClock(page);
  const game = await openLink(page, '#seed=1&speed=5');
  const send = (init) => page.evaluate((options) => (
    document.body.dispatchEvent(new KeyboardEvent('keydown', { ...options, bubbles: true, cancelable: true }))
  ), init);
  expect(await send({ code: 'KeyS', key: 's', ctrlKey: true })).toBe(true);
  await send({ code: 'KeyW', key: 'Z' });
  for (let held = 0; held < 20; held++) await send({ code: 'KeyW', key: 'Z', repeat: true });
  await send({ code: 'KeyA', key: 'Process', isComposing: true });
  await advance(0.5);
  expect(await movesOf(game)).toBe('ULL');
});

for (const hertz of [30, 60, 144]) {
  test(`the pace at ${hertz} Hz`, async ({ page }) => {
    const advance = await takeClock(page);
    const game = await openLink(page, '#size=128&seed=1');
    await press(page, 'R');
    await frames(page, 2);
    await advance(4.5, hertz);
    expect(await movesOf(game)).toHaveLength(32);
  });
}

test('Space and lost focus pause, and resuming counts down with no catch-up', async ({ page }) => {
  const advance = await takeClock(page);
  const game = await openLink(page, '#size=60&seed=1&speed=5');
  await press(page, 'R');
  for (const pause of [() => page.keyboard.press('Space'), () => page.evaluate(() => dispatchEvent(new Event('blur')))]) {
    await advance(0.5);
    await pause();
    const moves = await movesOf(game);
    await advance(5);
    await expect(page.locator('.card')).toContainText('Paused');
    await page.keyboard.press('Space');
    await expect(page.locator('.card')).toHaveText('3');
    await advance(1.4);
    expect(await movesOf(game)).toBe(moves);
    await advance(0.2);
    expect(await movesOf(game)).toBe(`${moves}R`);
  }
});

test("an IME's Enter does not start the game", async ({ page }) => {
  await openMenu(page);
  await openSetup(page);
  const seed = page.getByLabel('Seed', { exact: true });
  // Chromium's way, then Safari's.
  for (const marks of [{ isComposing: true }, { keyCode: 229 }]) await seed.dispatchEvent('keydown', { key: 'Enter', code: 'Enter', ...marks });
  await frames(page);
  await expect(seed).toBeVisible();
  await seed.press('Enter');
  await expectScreen(page, 'game');
});

test('arrows go through the solver list, and the thinking view that a link opened stays', async ({ page }) => {
  await openLink(page, '#size=8&seed=1&player=greedy&overlay&speed=2');
  const list = page.locator('#solver');
  const names = await list.locator('option').allTextContents();
  await list.focus();
  for (const player of names.slice(1, 4)) {
    await page.keyboard.press('ArrowDown');
    await expect.poll(() => statusOf(page)).toMatchObject({ player, seed: '1', speed: '2', explaining: true });
    await expect(list).toBeFocused();
  }
  await expect(page.locator('.sentence')).toBeVisible();
});

test('forced colours show the chosen game and the arrows of the pad', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await withSettings(page, { pad: '1' });
  await openMenu(page);
  await openSetup(page);
  const outlines = await page.locator('#modes label').evaluateAll((labels) => labels.map((label) => getComputedStyle(label).outlineStyle));
  expect(outlines).toEqual(['solid', 'none', 'none', 'none', 'none']);
  await playFromSheet(page);
  const [arrow, key] = await button(page, 'Up').evaluate((up) => [getComputedStyle(up.firstChild).fill, getComputedStyle(up).backgroundColor]);
  expect(arrow).not.toBe(key);
});

test('sound that a lock has interrupted comes back at the next gesture', async ({ page }) => {
  await page.addInitScript(() => {
    window.resumed = 0;
    Object.defineProperty(AudioContext.prototype, 'state', { get: () => window.audioState ?? 'running' });
    AudioContext.prototype.resume = async () => window.resumed++;
  });
  await openLink(page, '#seed=1&speed=turn');
  await press(page, 'U');
  expect(await page.evaluate(() => ((window.audioState = 'interrupted'), window.resumed))).toBe(0);
  await press(page, 'U');
  expect(await page.evaluate(() => window.resumed)).toBe(1);
});

test('turn by turn moves only on a key, and tells the dangers and the food', async ({ page }) => {
  const game = await openLink(page, '#size=6&seed=1&speed=turn');
  await press(page, 'RR');
  await frames(page, 30);
  expect(await movesOf(game)).toBe('RR');
  await expect(game.getByRole('status')).toContainText(/Danger.*right.*Food/);
});

test('sound waits for a gesture, and mute is remembered', async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, { apply: (...args) => (window.notes++, Reflect.apply(...args)) });
  });
  const notes = () => page.evaluate(() => window.notes);
  await openLink(page, '#size=8&seed=1&player=loops');
  await expect(figure(page, 'score')).not.toHaveText('0');
  expect(await notes()).toBe(0);
  await page.keyboard.press('KeyX');
  await expect.poll(notes).toBeGreaterThan(0);
  await button(page, 'Mute').click();
  await reload(page);
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('KeyX');
  await expect(figure(page, 'score')).not.toHaveText(await figure(page, 'score').textContent());
  expect(await notes()).toBe(0);
});

test('a gamepad starts a game, steers it once a press, and pauses it', async ({ page }) => {
  await withSettings(page, { pace: 'turn' });
  await openMenu(page);
  const hold = async (index, axes = [0, 0]) => {
    await page.evaluate((state) => {
      navigator.getGamepads = () => [null, { axes: state.axes, buttons: Array.from({ length: 17 }, (_, each) => ({ pressed: each === state.index })) }];
      dispatchEvent(new Event('gamepadconnected'));
    }, { index, axes });
    await frames(page, 4);
  };
  for (const input of [[0], [12], [-1, [-0.9, 0.2]], [-1, [0.2, 0.3]], [9]]) await hold(...input);
  expect(await movesOf(gameOn(page))).toBe('UL');
  expect(await statusOf(page)).toMatchObject({ phase: 'paused' });
});

test('the screen stays awake only while a solver plays', async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  const locks = () => page.evaluate(() => window.locks);
  await openLink(page, '#size=30&player=loops&speed=2');
  await expect.poll(locks).toBe(1);
  await button(page, 'Menu').click();
  await expect.poll(locks).toBe(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a meal and a crash vibrate until that is switched off', async ({ page }) => {
    await page.addInitScript(() => (navigator.vibrate = (pattern) => (window.felt ??= []).push(pattern)));
    await openMenu(page);
    await button(page, 'Play').tap();
    await expectScreen(page, 'game');
    for (const seed of [1, 2]) {
      await page.goto(`#size=8&seed=${seed}&speed=turn`);
      await expect.poll(() => statusOf(page)).toMatchObject({ seed: `${seed}` });
      await press(page, movesToEat(`--size 8 --seed ${seed}`, 1));
      await crash(page);
      expect(await page.evaluate(() => window.felt)).toEqual([12, 70]);
      await page.evaluate(() => (localStorage['coil.v2.setting.vibration'] = '""'));
    }
  });

  test('a swipe turns before the finger lifts, twice, and scrolls nothing', async ({ page }) => {
    const game = await openLink(page, '#seed=1&speed=turn');
    const lift = await drag(page, [[200, 300], [200, 320], [200, 350], [170, 350], [140, 350]]);
    await expect.poll(() => movesOf(game)).toBe('DL');
    await lift();
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });

  test('on its side, a swipe beside the board steers', async ({ page }) => {
    await page.setViewportSize({ width: 740, height: 330 });
    const game = await openLink(page, '#seed=1&speed=turn');
    await drag(page, [[600, 280], [600, 260], [600, 230]]);
    await expect.poll(() => movesOf(game)).toBe('U');
  });

  test('the pad steers', async ({ page }) => {
    await openMenu(page);
    await openSheet(page, 'to-settings');
    await page.getByLabel('On-screen pad').selectOption('Always');
    await button(page, 'Close').tap();
    await openSetup(page);
    await pick(page, 'Turn by turn');
    await playFromSheet(page);
    // The seed is random, and this route is safe wherever the food falls.
    for (const name of ['Up', 'Left', 'Up', 'Right', 'Right', 'Down']) await button(page, name).tap();
    expect(await movesOf(gameOn(page))).toBe('ULURRD');
  });

  test('the end card takes no tap before it can be seen', async ({ page }) => {
    await page.addInitScript(() => (localStorage['coil.v2.setting.pad'] = '"on"'));
    await openLink(page, '#size=13x14&seed=1&speed=turn');
    await page.locator('.card').evaluate((card) => (card.style.animationPlayState = 'paused'));
    await crash(page);
    const { x, y, width, height } = await button(page, 'Again').boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await frames(page, 2);
    expect(await statusOf(page)).toMatchObject({ seed: '1', outcome: 'crashed' });
    await page.locator('.card').evaluate((card) => (card.style.animationPlayState = ''));
    await button(page, 'Again').tap();
    await expect.poll(() => statusOf(page)).toMatchObject({ outcome: 'playing' });
  });
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the page and its errors are Chinese, until the switch is used', async ({ page }) => {
    await page.goto('#size=3');
    await expect(page.getByRole('alert')).toContainText('无效');
    await button(page, '关闭').click();
    await expect(button(page, '开始')).toBeVisible();
    await openSheet(page, 'to-settings');
    await button(page, 'English').click();
    await page.goto('./');
    await expect(button(page, 'Play')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});

test('a game with help says why it is no best', async ({ page }) => {
  const game = await openLink(page, '#size=8&seed=1&speed=turn');
  await page.keyboard.press('KeyH');
  await game.evaluate((element) => element.seek(40));
  await page.keyboard.press('KeyH');
  await expect(figure(page, 'best')).toHaveText('0 unaided');
  await game.evaluate((element) => element.step(20));
  await expect(page.locator('#forfeit')).toBeVisible();
});

test('keys go by what they mean, on the number pad too', async ({ page }) => {
  const key = (init) => page.evaluate((event) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { ...event, bubbles: true, composed: true })), init);
  await openMenu(page);
  await key({ key: '3', code: 'Numpad3' });
  await key({ key: 'ArrowDown', code: 'Numpad2' });
  await expect(page.locator('#chosen')).toContainText('Invincible');
  await openLink(page, '#size=8&seed=1&speed=turn');
  await key({ key: '8', code: 'Numpad8' });
  await key({ key: 'ArrowDown', code: 'Numpad2' });
  await expectGame(page, { moves: 'D' });
});
