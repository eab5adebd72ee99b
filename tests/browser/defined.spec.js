// defineSolver: a blog's own bot in the element.
import { coil, expect, movesOf, recordOf, test } from './fixtures.js';

/** Goes round a square, and says so. */
const CIRCLER = `() => (board) => ({ move: 'DLUR'[board.move % 4], reason: '<b>move ' + board.move, marks: [[0, 0]] })`;
const define = (page, name, start) => page.evaluate(`import('./coil.js').then(({ defineSolver }) => defineSolver('${name}', ${start}))`);
const heard = (page, type) => page.evaluate((name) => new Promise((resolve) => addEventListener(name, ({ detail }) => resolve(detail))), type);

test('a bot defined after its element plays, explains itself, and signs its replay', async ({ page, post }) => {
  const game = await post('<coil-snake player="Mine" size="8" seed="1" t="6" controls overlay></coil-snake>');
  await expect(game.getByRole('alert')).toContainText('player "mine" is unknown');
  await define(page, 'mine', CIRCLER);
  await expect(page.locator('.sentence')).toHaveText('<b>move 6');
  await expect(game.getByRole('alert')).toBeHidden();
  await expect(page.locator('.legend')).toContainText('marked by the bot');
  await page.getByRole('slider', { name: 'Move' }).fill('2');
  await expect(page.locator('.sentence')).toHaveText('<b>move 2');

  const link = await game.evaluate((element) => element.replayLink());
  expect(JSON.parse(coil(['replay', '--json', link]))).toMatchObject({ player: 'mine', moves: 'DLURDL' });
  await post(`<coil-snake link="${link}&t=2&overlay"></coil-snake>`);
  await expect(page.locator('.sentence')).toContainText('mine made this move');
});

test('a promise is waited for with the page alive, and a step arrives in the end', async ({ page, post }) => {
  const game = await post('<coil-snake></coil-snake>');
  await define(page, 'slow', `() => {
    window.games = (window.games ?? 0) + 1;
    return (board) => (board.move === 3 ? new Promise((resolve) => (window.answer = resolve)) : Promise.resolve('DLUR'[board.move % 4]));
  }`);
  await game.evaluate((element) => (Object.assign(element, { player: 'slow', seed: 1 }), element.step(300)));
  await expect(page.locator('.moves dd')).toHaveText('3');
  await page.evaluate(() => window.answer('right'));
  await expect(page.locator('.moves dd')).toHaveText('300');
  expect(await page.evaluate(() => window.games)).toBe(1);
});

test('a bot that answers by promise is drawn with its reasons at any speed', async ({ page, post }) => {
  const game = await post('<coil-snake size="30" seed="1" speed="200" overlay autoplay></coil-snake>');
  await define(page, 'quick', `() => async (board) => ({ move: 'DLUR'[board.move % 4], reason: 'Move ' + board.move })`);
  await game.evaluate((element) => void (element.player = 'quick'));
  await expect(page.locator('.sentence')).toHaveText(/^Move \d{3}/);
});

test('a fault ends the game where it stands, in place and as an event', async ({ page, post }) => {
  const game = await post('<coil-snake seed="1"></coil-snake>');
  const faults = [
    ['() => () => "UD"', 'U', /move 2.*revers/],
    ['() => () => { throw new Error("<i>oops"); }', '', /move 1.*<i>oops/],
    ['() => async () => { throw new Error("later"); }', '', /later/],
    ['() => () => {}', '', /move 1/],
    ['() => () => 7', '', /move 1/],
    ['() => "U"', '', /a function that returns the bot/],
  ];
  for (const [index, [start, moves, cause]] of faults.entries()) {
    await define(page, `bad${index}`, start);
    const [{ message }] = await Promise.all([heard(page, 'coil-error'), game.evaluate((element, name) => ((element.player = name), element.step(9)), `bad${index}`)]);
    expect(message).toMatch(cause);
    await expect(page.locator('.card')).toContainText(message);
    expect(message).toContain(`bad${index}`);
    expect(await recordOf(game)).toMatchObject({ moves, outcome: 'playing' });
  }
});

test("a built-in's name is refused, and a bot is never shown the seed", async ({ page, post }) => {
  const game = await post('<coil-snake seed="secret" size="8x4"></coil-snake>');
  for (const name of ['Planner', 'human', 'two words']) await expect(define(page, name, CIRCLER)).rejects.toThrow(name.toLowerCase());
  await define(page, 'spy', '() => (board) => ((window.seen = board), "U")');
  await game.evaluate((element) => ((element.player = 'spy'), element.step()));
  expect(await movesOf(game)).toBe('U');
  expect(await page.evaluate(() => window.seen)).toEqual({
    width: 8, height: 4, mode: 'classic', move: 0, heading: 'R', goal: 32, snake: [[4, 2], [3, 2], [2, 2]], foods: [expect.any(Array)], walls: [],
  });
});
