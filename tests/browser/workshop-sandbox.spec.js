// What a bot cannot do. Every address that one tries is the test's own server.
import { expect, test } from './fixtures.js';
import { escapee } from './guards.js';
import { button } from './page.js';
import { code, logged, openWorkshop, run, statusOf, write } from './workshop.js';

test('a bot reaches no network, no storage and no page', async ({ page, site, errors }) => {
  const { source, log } = escapee(site);
  await openWorkshop(page);
  await run(page, source);
  await expect(logged(page)).toHaveText(log);
  // The server also counts a WebSocket's handshake, which it answers as a plain request.
  expect(site.requests).not.toContain('/leak.js');
  expect(errors.splice(0).filter((error) => !/Content Security Policy/.test(error))).toEqual([]);
});

test('nothing that a bot can see holds the seed, on the board or in a test', async ({ page }) => {
  const seed = '918273645';
  await page.addInitScript(() => {
    window.sent = [];
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message) {
      window.sent.push(JSON.stringify(message));
      postMessage.call(this, message);
    };
  });
  await openWorkshop(page, `?seed=${seed}#size=4x4&seed=${seed}`);
  await run(page, `function move(board) {
    for (const seen of [Object.keys(board).join(), board, location.href, name, new Error().stack]) console.log(seen);
    return 'done';
  }`);
  await expect(logged(page)).toHaveCount(5);
  expect((await statusOf(page)).seed).toBe(seed);
  const seen = await logged(page).allTextContents();
  expect(seen[0].split(',')).toEqual(['width', 'height', 'mode', 'move', 'heading', 'goal', 'snake', 'foods', 'walls']);
  await button(page, 'Test').click();
  await expect(page.locator('#verdict')).toContainText('100 failed');
  const sent = await page.evaluate(() => window.sent);
  expect(sent.length).toBeGreaterThan(1);
  expect([...seen, ...sent].join()).not.toContain(seed.slice(0, 6));
});

test('an endless loop is stopped, and the page and the text survive it', async ({ page }) => {
  const loops = [
    [1, 'for (;;); function move() {}'],
    [3, 'function move(board) { while (board.move === 2) console.log("again"); return "R"; }'],
    [2, 'async function move(board) { while (board.move === 1) await null; return "R"; }'],
    [1, 'const move = () => new Promise(() => {});'],
  ];
  await openWorkshop(page);
  for (const [move, source] of loops) {
    await run(page, source);
    await expect(page.locator('.card')).toContainText(`failed at move ${move}: it gave no answer within a second`);
    await expect(code(page)).toHaveText(source);
    await expect(page.locator('iframe')).toHaveCount(0);
  }
  await expect.poll(() => page.workers().length).toBe(0);
  await run(page, 'const move = () => "R";');
  await expect(page.locator('.card')).toContainText('Hit the wall');
});

test('a flood of logs is cut short, and stays text', async ({ page }) => {
  await openWorkshop(page);
  await run(page, `function move() {
    for (let line = 0; line < 1e6; line++) console.log('<b>'.repeat(line < 60 ? 1e4 : 1));
    return 'U'.repeat(3e6);
  }`);
  await expect(page.locator('.card')).toContainText('longer than the limit of 1 MB');
  await expect(logged(page)).toHaveText(Array(50).fill(`${'<b>'.repeat(167).slice(0, 500)}…`));
  await expect(page.locator('#log li').last()).toContainText('left out');
});

test('in a test, a loop costs only its own game, and many slow moves are no loop', async ({ page }) => {
  await openWorkshop(page, '#size=8x8&seed=1');
  // The first food lies there on two seeds. On the rest, 100 first moves take over a second together.
  await write(page, `function move({ move, foods }) {
    while (move === 0 && String(foods) === '0,0');
    for (const end = Date.now() + (move ? 0 : 15); Date.now() < end;);
    return 'R';
  }`);
  await button(page, 'Test').click();
  await expect(page.locator('#fault')).toContainText('failed at move 1: it gave no answer within a second');
  await expect(page.locator('#verdict')).toHaveText(/0 won, 98 crashed, 0 stalled, 2 failed/, { timeout: 90_000 });
});

test('a bot that always loops stops its test after three games', async ({ page }) => {
  await openWorkshop(page, '#size=4x4&seed=1');
  await write(page, 'function move() { for (;;); }');
  await button(page, 'Test').click();
  await expect(page.locator('#verdict')).toContainText('had to stop toward-food in 3 games');
  await expect(page.locator('#fault')).toContainText('Seed 1: toward-food failed at move 1');
});
