// Versus in the browser: the element, the game page and the workshop.
import { readFileSync } from 'node:fs';
import { coil, expect, frames, recordOf, test } from './fixtures.js';
import { PHONE, button, downloaded, expectGame, expectScreen, gameOn, openMenu, openShare, openSheet, press, reload, saveNamed, statusOf, takeClock, withSettings } from './page.js';
import { openWorkshop } from './workshop.js';

const lines = (text) => text.trim().split('\n');
const records = (text) => lines(text).map((line) => JSON.parse(line));
const REFERENCE = readFileSync('tests/fixtures/versus.jsonl', 'utf8');

const card = (page) => gameOn(page).locator('.card');
const seats = (page) => gameOn(page).locator('.above .seat');
const expectStatus = (page, fields) => expect.poll(() => statusOf(page).catch(() => ({}))).toMatchObject(fields);

async function startMatch(page, rival, settings = { pace: 'turn' }) {
  await withSettings(page, settings);
  await openMenu(page);
  await openSheet(page, 'to-versus');
  await page.locator('#rivals').getByRole('button', { name: rival }).click();
  await expectScreen(page, 'game');
  await expect(seats(page).first()).toBeVisible();
}

/** The first seat starts two cells from the top. */
async function loseRound(page) {
  await press(page, 'UU');
  await expect(card(page)).toContainText('You hit the wall.');
}

test.describe('the element', () => {
  /** The record of each link, at its end. */
  const playOut = (game, links) => game.evaluate(async (element, all) => {
    const ends = [];
    for (const link of all) {
      await element.load(link);
      element.seek(1e6);
      ends.push(element.record());
    }
    return ends;
  }, links);

  test('replays the reference rounds', async ({ post }) => {
    expect(await playOut(await post('<coil-snake></coil-snake>'), lines(coil(['link'], REFERENCE)))).toEqual(records(REFERENCE));
  });

  test('plays a seed as the command does', async ({ post }) => {
    const flags = ['--player=hard,hard --size=7x8', '--player=medium,hard,easy,hard --size=13x10 --mode=wrap --foods=9', '--player=easy,hard --size=17x16 --foods=16'];
    const native = flags.flatMap((own) => records(coil(['versus', '--effort=fast', '--games=1', '--json', ...own.split(' ')])));
    const links = native.map(({ width, height, mode, foods, seed, players: [player, ...rivals] }) => (
      `size=${width}x${height}&mode=${mode}&foods=${foods}&seed=${seed}&player=${player}&rivals=${rivals}`
    ));
    expect(await playOut(await post('<coil-snake></coil-snake>'), links)).toEqual(native);
  });

  test('is playable in a post, after a countdown that teaches the rules and names the snakes', async ({ page, post }) => {
    const advance = await takeClock(page);
    const game = await post('<coil-snake player="human" rivals="medium" seed="1"></coil-snake>');
    await game.evaluate((element) => element.addEventListener('coil-end', ({ detail }) => (window.ended = detail)));
    await game.locator('.card').getByRole('button', { name: 'Play' }).click();
    await expect(card(page)).toContainText(/longer snake wins a head-on.*Eat, or you starve/);
    await expect(game.locator('.tag:visible')).toHaveText(['You · arrows or WASD', 'Medium']);
    await press(page, 'U');
    await advance(4.6);
    await expect(card(page)).toContainText('Medium wins the round');
    expect(await page.evaluate(() => window.ended)).toMatchObject({ players: ['human', 'medium'], out: ['edge', null], winner: 1 });

    await advance(0.8);
    await expect(game.getByText('Slow motion')).toBeVisible();
    await advance(3);
    await expect(game.getByText('Slow motion')).toBeHidden();
    await button(page, 'Next round').click();
    await expect(card(page)).toHaveText('3Round 2');
  });

  test('is a figure that shows the thinking of the seat that is chosen', async ({ page, post }) => {
    const game = await post('<coil-snake player="hard" rivals="hard" overlay autoplay></coil-snake>');
    await expect.poll(async () => (await statusOf(page)).moves).toBeGreaterThan(1);
    await expect(game.locator('.sentence')).toContainText('Hard 1: ');
    await seats(page).last().click();
    await expect(game.locator('.sentence')).toContainText('Hard 2: ');
  });

  test('names what it cannot seat, as text', async ({ post }) => {
    await expect(await post('<coil-snake rivals="planner"></coil-snake>')).toContainText('planner plays only solo games');
    await expect(await post('<coil-snake rivals="<b>x</b>"></coil-snake>')).toContainText('<b>x</b>');
  });
});

test('a match goes through a reload and Back to its third win, and into the records', async ({ page }) => {
  await startMatch(page, 'Easy');
  await loseRound(page);
  await button(page, 'Next round').click();
  await press(page, 'D');
  const underWay = await recordOf(gameOn(page));
  await reload(page);
  await expectGame(page, underWay);
  await page.goBack();
  await expectScreen(page, 'menu');
  await saveNamed(page, 'Versus Easy').click();
  await expectStatus(page, { moves: 1, versus: { match: { round: 2, wins: [0, 1] } } });
  await press(page, 'LL');
  await button(page, 'Next round').click();
  await loseRound(page);
  await expect(card(page)).toContainText('Easy wins the match');

  await button(page, 'Menu').click();
  await openSheet(page, 'to-versus');
  await expect(page.locator('#rivals button span')).toHaveText(['Won 0 · Lost 1', ...Array(3).fill('No match yet')]);
  await page.goto('records.html');
  await expect(page.locator('#rivalries li')).toContainText(['Matches: 0 won, 1 lost. Rounds: 0 won, 3 lost.']);
  expect(Object.values(JSON.parse(await downloaded(page, 'Export')).tables.match)).toMatchObject([{ players: ['human', 'easy'], wins: [0, 3] }]);
});

test('a hidden tab pauses a round', async ({ page }) => {
  const advance = await takeClock(page);
  await startMatch(page, 'Hard', {});
  await advance(4.5);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expectStatus(page, { phase: 'paused', outcome: 'playing', versus: { players: ['human', 'hard'] } });
});

test('a lost round has a lesson, a picture and a replay, in which any seat can be taken over', async ({ page }) => {
  await startMatch(page, 'Medium');
  await press(page, 'RR');
  await loseRound(page);
  const lost = await recordOf(gameOn(page));
  await openShare(page);
  const link = await gameOn(page).evaluate((element) => element.replayLink());
  expect(JSON.parse(coil(['replay', '--json', link]))).toEqual(lost);
  await page.getByText('Save a picture or a GIF').click();
  expect(await downloaded(page, 'Save SVG')).toContain('2 snakes on a 19×13 board');
  expect(await downloaded(page, 'Save GIF')).toMatch(/^GIF89a/);
  await page.keyboard.press('Escape');

  await button(page, 'Where did I go wrong?').click();
  await expect(card(page)).toContainText(/A way out, 1 turn earlier.*could not prove/);

  await page.goto(`${link}&t=2`);
  await expect(page.locator('#earlier')).toContainText('Your match stands at 0–1.');
  await expectStatus(page, { role: 'replay', moves: 2 });
  await seats(page).last().click();
  await button(page, 'Take over: Medium').click();
  await expectStatus(page, { role: 'steering', moves: 2, versus: { seat: 1, players: ['hard', 'human'] } });
});

test.describe('two people', () => {
  test('have WASD and the arrows', async ({ page }) => {
    await startMatch(page, 'A friend');
    await expect(gameOn(page).locator('.tag:visible')).toHaveText(['Player 1 · WASD', 'Player 2 · arrows']);
    for (const key of ['s', 'ArrowUp', 'ArrowLeft', 'd']) await page.keyboard.press(key);
    await expectGame(page, { moves: ['DR', 'UL'] });
  });

  test('have a gamepad each', async ({ page }) => {
    await startMatch(page, 'A friend');
    await page.evaluate(() => {
      navigator.getGamepads = () => [[0, 1], [0, -1]].map((axes) => ({ axes, buttons: [] }));
      dispatchEvent(new Event('gamepadconnected'));
    });
    await expectGame(page, { moves: ['D', 'U'] });
  });

  test.describe('on a phone', () => {
    test.use(PHONE);

    test('swipe at once in their own halves, and the far one reads the right way up', async ({ page }) => {
      await startMatch(page, 'A friend');
      for (const words of ['.echo', '.above .seats', '.tag.person-0']) await expect(gameOn(page).locator(words)).toHaveCSS('rotate', '180deg');
      const device = await page.context().newCDPSession(page);
      const touch = (type, ...heights) => device.send('Input.dispatchTouchEvent', { type, touchPoints: heights.map((y, id) => ({ id, x: 30, y })) });
      await touch('touchStart', 150, 540);
      await touch('touchMove', 190, 500);
      await touch('touchEnd');
      await expectGame(page, { width: 13, height: 19, moves: ['D', 'U'] });
    });
  });
});

test.describe('on a small phone in Chinese', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 }, locale: 'zh-CN' });

  test('four seats fit', async ({ page }) => {
    await withSettings(page, { pace: 'turn', versusSeats: '4' });
    await page.goto('./');
    await openSheet(page, 'to-versus');
    await page.locator('#rivals [value=hard]').tap();
    await expect(card(page)).toContainText('长的蛇赢');
    await expect(seats(page)).toHaveCount(4);
    await frames(page, 2);
    for (const part of [...await seats(page).all(), card(page)]) await expect(part).toBeInViewport({ ratio: 1 });
  });
});

test('in the workshop a bot meets each opponent, shows a loss, and plays its writer', async ({ page }) => {
  await openWorkshop(page, '#size=7x7');
  await page.getByRole('combobox', { name: 'Bot' }).selectOption('starter/fighter');
  await expectStatus(page, { versus: { players: ['fighter', 'easy'] } });
  await button(page, 'Test').click();
  await expect(page.locator('#results')).toContainText(/fighter won \d+ of 90 rounds/, { timeout: 60_000 });
  await expect(page.locator('#standings th')).toHaveText(['Easy', 'Medium', 'Hard']);
  await button(page, 'Open a round lost to Hard').click();
  await expect(page.locator('#caption')).toContainText('The quickest loss');
  await gameOn(page).evaluate((element) => element.seek(1e6));
  await expectGame(page, { players: ['fighter', 'hard'], winner: 1 });

  await page.getByRole('combobox', { name: 'Rival' }).selectOption('human');
  await card(page).getByRole('button', { name: 'Play' }).click();
  await press(page, 'D');
  await expect.poll(async () => (await recordOf(gameOn(page))).out[1]).toBe('edge');
  await expect(card(page)).toContainText('fighter wins the round');
});
