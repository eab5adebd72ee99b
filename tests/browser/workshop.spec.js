// Writing, running, testing, keeping and sending a bot.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { coil, expect, test } from './fixtures.js';
import { LEVELS, button, refuseWrites } from './page.js';
import { code, expectSaved, linkOf, logged, openWorkshop, run, statusOf, write } from './workshop.js';

const codeLink = (source) => `#code=${deflateSync(source).toString('base64url')}&bot=mine`;
const seek = (page, moves) => page.locator('coil-snake').evaluate((game, to) => [game.pause(), game.seek(to)], moves);

test('it opens on a ten-line bot that is playing, and each starter eats', async ({ page }) => {
  await page.goto('workshop.html');
  await expect.poll(() => statusOf(page)).toMatchObject({ player: 'toward-food', phase: 'running' });
  await expect(page.locator('.cm-line').filter({ hasText: /^(?!\/\/)./ })).toHaveCount(10);
  await button(page, '中文').click();
  await expect(code(page)).toContainText('食物');
  for (const name of ['toward-food', 'shortest-route', 'tail-check']) {
    await page.locator('#bots').selectOption(`starter/${name}`);
    await expect.poll(() => statusOf(page)).toMatchObject({ player: name });
    await seek(page, 60);
    await expect.poll(() => statusOf(page)).toMatchObject({ moves: 60, outcome: 'playing' });
    expect((await statusOf(page)).score).toBeGreaterThan(4);
  }
  await expectSaved(page, {});
});

test('reasons and logs follow the position shown, and an error gives its line', async ({ page }) => {
  await openWorkshop(page);
  await run(page, `let asked = 0;
function move(board) {
  console.log('at', board.move, new Set([asked++]));
  if (board.move === 3) board.nothing();
  return { move: 'R', reason: 'why ' + board.move, marks: [[0, 0]] };
}`);
  await expect(page.locator('.card')).toContainText('failed at move 4: TypeError');
  await expect(page.locator('#mistake')).toContainText('line 4: TypeError');
  await expect(page.locator('.faulty')).toContainText('board.nothing()');
  await logged(page).nth(1).click();
  await expect(page.locator('.sentence')).toHaveText('why 1');
  await expect(page.locator('#log [aria-current=true]')).toHaveText('1at 1 Set(1) {1}');
  await expect(page.locator('.legend')).toContainText('marked by the bot');

  await run(page, 'function move() {\n\n  return 1 +* 2;\n}');
  await expect(page.locator('#mistake')).toContainText('line 3: SyntaxError');
  await run(page, 'const other = 1;');
  await expect(page.locator('.card')).toContainText('no function called move');
  await expect(page.locator('#mistake')).toBeHidden();
});

test('a test has the figures of the command, and opens the worst game with its lesson', async ({ page }) => {
  await openWorkshop(page, '#size=6x6&seed=7');
  await page.locator('#bots').selectOption('starter/shortest-route');
  await button(page, 'Test').click();
  await expect(page.locator('#verdict')).toHaveText(/^shortest-route is number [78] of 8: .* 0 failed/, { timeout: 60_000 });
  const lookahead = JSON.parse(coil(['bench', '--json', '--player=lookahead', '--size=6', '--seed=7', '--games=100']));
  const row = page.locator('#standings tr').filter({ hasText: 'lookahead' }).locator('td');
  await expect(row.nth(1)).toHaveText(`${lookahead.won}`);
  await expect(row.nth(3)).toHaveText(`${Math.round(lookahead.mean_moves)}`);
  await expect(page.locator('#standings th').first()).toHaveText('planner');

  await button(page, 'Worst game').click();
  await expect(page.locator('#caption')).toBeVisible();
  const { moves, total, role } = await statusOf(page);
  expect([total - moves, role]).toEqual([3, 'watching']);
  await expect(logged(page).first()).toContainText('plan');
  await button(page, 'Where did I go wrong?').click();
  await expect.poll(() => statusOf(page)).toMatchObject({ role: 'lesson' });
});

test('a test shows a bot the same boards as the page, and replays a game that it cannot repeat', async ({ page }) => {
  await openWorkshop(page, `#${LEVELS[0].link.replace(/goal=\d+/, 'goal=5')}`);
  // Its moves hang on every byte of the board, which it then spoils.
  const hashing = `function move(board) {
    const sum = [...JSON.stringify(board)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
    board.walls.pop();
    return 'URDL'[('URDL'.indexOf(board.heading) + [0, 0, 1, 3][sum % 4]) % 4];
  }`;
  // A test's games share one global scope, so there it soon stops going up.
  const fickle = 'const move = () => (console.log(1), globalThis.asked = (globalThis.asked ?? 0) + 1) > 100 ? "R" : "U";';
  for (const [source, role] of [[hashing, 'watching'], [fickle, 'replay']]) {
    await write(page, source);
    await button(page, 'Test').click();
    await expect(button(page, 'Worst game')).toBeEnabled();
    await button(page, 'Worst game').click();
    await expect(page.locator('#caption')).toBeVisible();
    expect(await statusOf(page)).toMatchObject({ role, width: 13, goal: 5 });
  }
  await expect(logged(page)).toHaveCount(0);
  await expect(page.locator('#log-empty')).toContainText('plays this game differently');
});

test('a test can be cancelled', async ({ page }) => {
  await openWorkshop(page);
  await write(page, 'const move = () => new Promise((resolve) => setTimeout(resolve, 200, "R"));');
  await button(page, 'Test').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.locator('#verdict')).toHaveText('The test was stopped.');
  // The one that is left plays on the board.
  await expect(page.locator('iframe')).toHaveCount(1);
});

test('work is kept as it is typed, under several names, in two tabs', async ({ page, context }) => {
  await openWorkshop(page);
  const other = await context.newPage();
  await openWorkshop(other);
  await write(page, '// first');
  await expect(other.locator('#bots')).toContainText('toward-food');
  await write(other, '// second');
  await expectSaved(page, { 'toward-food': '// first', 'toward-food-2': '// second' });

  const name = page.getByLabel('Name', { exact: true });
  for (const [typed, notice] of [['toward-food-2', 'already have'], ['Planner', 'cannot be a name'], [' My Bot ', '']]) {
    await name.fill(typed);
    await name.press('Enter');
    await expect(page.locator('#notice p')).toContainText(notice);
  }
  await page.reload();
  await expect(name).toHaveValue('my-bot');
  await other.locator('#bots').selectOption('saved/my-bot');
  await write(other, '// 第三');
  await expect(code(page)).toHaveText('// 第三');

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]).toEqual(['my-bot.js', '// 第三']);
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Delete').click();
  await expectSaved(page, { 'toward-food-2': '// second' });
  await expect(code(other)).toHaveText('// 第三');

  await write(page, 'x'.repeat(100_001));
  await expect(page.locator('#notice')).toContainText('up to 100,000 characters');
  await expect(code(page)).toHaveText('// second');
});

test('a link shows its code, runs it only when asked, and overwrites nothing', async ({ page }) => {
  const source = 'console.log("蛇"); const move = () => "R";';
  await openWorkshop(page, `#${LEVELS[1].link}`);
  await write(page, source);
  const link = await linkOf(page);
  await write(page, '// my own');
  await page.goto(`${link}.`);
  await expect(code(page)).toHaveText(source);
  await expect(page.locator('#held')).toBeVisible();
  await expect(page.locator('#shape :checked')).toHaveText('2. The pond');

  // Neither another board, a change nor a reload is an agreement.
  await button(page, 'New seed').click();
  await code(page).press('ControlOrMeta+End');
  await page.keyboard.type(' ');
  await page.reload();
  expect(await statusOf(page)).toMatchObject({ player: 'human' });
  await expect(page.locator('iframe')).toHaveCount(0);
  await expectSaved(page, { 'toward-food': '// my own', 'toward-food-2': `${source} ` });
  await button(page, 'Run it').click();
  await expect(logged(page)).toHaveText(['蛇']);
  await expect(page.locator('#held')).toBeHidden();
});

test('the level that came with a bot outlasts a change and a reload, whatever another tab chooses', async ({ page, context }) => {
  await openWorkshop(page, `${codeLink('// sent')}&${LEVELS[1].link}`);
  await code(page).press('x');
  await expect(page).toHaveURL(/workshop\.html$/);
  const other = await context.newPage();
  await openWorkshop(other);
  await other.locator('#shape').selectOption('6×6');
  await page.reload();
  await expect(page.locator('#shape :checked')).toHaveText('2. The pond');
});

test('where two tabs have changed one bot, both texts stay, and each tab goes on with its own', async ({ page, context }) => {
  const other = await context.newPage();
  await openWorkshop(other);
  await write(other, '// shared');
  await expectSaved(other, { 'toward-food': '// shared' });
  const makeRoom = await refuseWrites(page, { sessionToo: true });
  await openWorkshop(page);
  await write(page, '// here');
  await write(other, '// there');
  await expect(page.locator('#notice')).toContainText('saved as toward-food-2');
  await page.keyboard.type('!');
  await makeRoom();
  await expectSaved(page, { 'toward-food': '// there', 'toward-food-2': '// here!' });
  await expect(code(other)).toHaveText('// there');
});

test('a link that mail has wrapped opens, and a bad one says what is wrong', async ({ page }) => {
  await openWorkshop(page);
  const good = codeLink('// one\r\n// two');
  for (const [link, notice] of [
    [good.slice(0, 20), 'damaged or cut short'],
    [codeLink(' '.repeat(5e7)), 'too much code'],
    ['#size=3x900', '3x900'],
  ]) {
    await page.goto(`workshop.html${link}`);
    await expect(page.locator('#notice')).toContainText(notice);
    await expect(code(page)).toContainText('function move');
  }
  await page.goto(`workshop.html${good.slice(0, 15)} > ${good.slice(15)}&amp;size=7x5`);
  await expect(page.locator('.cm-line')).toHaveText(['// one', '// two']);
  await expect.poll(() => statusOf(page)).toMatchObject({ width: 7, height: 5 });
});

test('after a failed download nothing can be typed in vain, and a link opens held once the board is tried again', async ({ page, errors }) => {
  await page.route('**/*.wasm', (route) => route.abort());
  await page.goto(`workshop.html${codeLink('// sent')}&size=7x5`);
  await expect(button(page, 'Try again')).toBeVisible();
  await expect(page.locator('#desk')).toHaveAttribute('inert');
  await page.keyboard.press('ControlOrMeta+Enter');
  await page.unroute('**/*.wasm');
  await button(page, 'Try again').click();
  await expect(code(page)).toHaveText('// sent');
  await expect.poll(() => statusOf(page)).toMatchObject({ width: 7, player: 'human' });
  await expect(page.locator('iframe')).toHaveCount(0);
  expect(errors.splice(0).filter((error) => !/ERR_FAILED/.test(error))).toEqual([]);
});

test('the board is remembered, and one that cannot open is named and replaced', async ({ page }) => {
  await openWorkshop(page);
  await page.locator('#shape').selectOption('2. The pond');
  await page.reload();
  await expect(page.locator('#shape :checked')).toHaveText('2. The pond');
  await page.getByLabel('Seed', { exact: true }).fill('x'.repeat(201));
  await page.keyboard.press('Enter');
  await page.reload();
  await expect(page.locator('#notice')).toContainText('201 bytes');
  await expect.poll(() => statusOf(page)).toMatchObject({ width: 10, seed: '1', player: 'toward-food' });
});

test('one click races the bot in the arena', async ({ page }) => {
  await openWorkshop(page, '#size=6x6&seed=1');
  await page.emulateMedia({ reducedMotion: null });
  await button(page, 'Race').click();
  await page.locator('#arena #speed').selectOption('200');
  await expect(page.locator('#track tr').filter({ hasText: 'toward-food' })).toContainText('crashed');
  await expect(page.locator('iframe[sandbox=allow-scripts]')).toHaveCount(1);
});

test('where storage refuses, nothing claims to be saved, and Race does not leave the text behind', async ({ page }) => {
  const makeRoom = await refuseWrites(page, { sessionToo: true });
  await openWorkshop(page);
  await write(page, '// mine');
  await button(page, 'Race').click();
  await expect(page.locator('#notice')).toContainText('Only a saved bot can race');
  await expect(page.locator('#unsaved')).toBeVisible();
  await expect(page.locator('#state')).toHaveText('Run to see your changes.');
  await expect(code(page)).toHaveText('// mine');

  await makeRoom();
  await expect(page.locator('#state')).toContainText('Saved');
  await expect(page.locator('.banner:visible')).toHaveCount(0);
});

test('the keyboard passes the editor, indents in it and leaves it, and nothing is out of reach at 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await openWorkshop(page, '#size=4x4');
  await button(page, 'Download').focus();
  for (const next of [code(page), button(page, 'Run')]) {
    await page.keyboard.press('Tab');
    await expect(next).toBeFocused();
  }
  await write(page, 'console.log(1); oops');
  await page.keyboard.press('Tab');
  await expectSaved(page, { 'toward-food': '  console.log(1); oops' });
  for (const key of ['Escape', 'Tab']) await page.keyboard.press(key);
  await expect(button(page, 'Run')).toBeFocused();

  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('#verdict')).toContainText('100 failed');
  await page.getByText('How to write a bot').click();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).exclude('iframe').analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
  }
});

test("the log shows what a browser's console would", async ({ page }) => {
  const lines = {
    '[Infinity, NaN, undefined, -0, 1n]': '[Infinity, NaN, undefined, -0, 1n]',
    '{ a: undefined, "b c": "d", move }': "{a: undefined, 'b c': 'd', move: ƒ move()}",
    'new Map([["k", new Uint8Array(2)]])': "Map(1) {'k' => Uint8Array(2) [0, 0]}",
    'new (class Node { self = this })()': 'Node {self: [Circular]}',
    '"%s has %d%c!", "it", 2.5, "color: red", null': 'it has 2! null',
  };
  await openWorkshop(page);
  await run(page, `function move() { ${Object.keys(lines).map((values) => `console.log(${values});`).join('')} console.count(); }`);
  await expect(logged(page)).toHaveText([...Object.values(lines), 'default: 1']);
});

test('an error names what the bot wrote, and its line follows edits', async ({ page }) => {
  await openWorkshop(page);
  for (const marks of ['[{ x: 1, y: 2 }]', 'board.foods[0]']) {
    await run(page, `const move = (board) => ({ move: 'R', marks: ${marks} });`);
    await expect(page.locator('.card')).toContainText('"marks" must be a list of cells, each as [x, y]');
  }
  await run(page, 'function move() {\n  return [1,');
  await expect(page.locator('#mistake')).toHaveText('line 2: SyntaxError: Unexpected end of input');
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.insertText('\n\n');
  await expect(page.locator('#mistake')).toContainText('line 4');
  await page.locator('#mistake').click();
  await expect(page.locator('.cm-activeLine.faulty')).toHaveText('  return [1,');
});

test("a test's fault opens its game, on which Run and Again then play the editor's code", async ({ page }) => {
  const botThat = (verb) => `function move({ foods }) { if (String(foods) === '0,0') throw new Error('${verb}'); return 'R'; }`;
  await openWorkshop(page, '#size=8x8&seed=1');
  await write(page, botThat('fails'));
  await button(page, 'Test').click();
  await expect(page.locator('#verdict')).toContainText('is number');
  const [, seed] = /^Seed (\d+): .*Error: fails/.exec(await page.locator('#fault').textContent());
  expect(seed).not.toBe('1');
  await button(page, 'Open that game').click();
  await expect(page.locator('#caption')).toContainText(`The game that failed: seed ${seed}`);
  for (const [verb, name] of [['runs', 'Run'], ['repeats', 'Again']]) {
    await write(page, botThat(verb));
    await button(page, name).click();
    await expect(page.locator('.card')).toContainText(`Error: ${verb}`);
    expect(await statusOf(page)).toMatchObject({ seed });
  }
  await button(page, 'Leave this game').click();
  await expect.poll(() => statusOf(page)).toMatchObject({ seed: '1' });
});

test('the editor finds, Undo outlasts a look at another bot, and a copy leaves the original its name', async ({ page }) => {
  await openWorkshop(page);
  await write(page, '// one needle');
  await page.reload();
  await expect(code(page)).toHaveText('// one needle');
  await code(page).press('ControlOrMeta+f');
  await page.getByPlaceholder('Find').pressSequentially('needle');
  await expect(page.locator('.cm-searchMatch')).toHaveText('needle');
  for (const key of ['Escape', 'ControlOrMeta+a', 'Delete']) await page.keyboard.press(key);
  await expectSaved(page, { 'toward-food': '' });
  for (const choice of ['starter/tail-check', 'saved/toward-food']) await page.locator('#bots').selectOption(choice);
  await code(page).press('ControlOrMeta+z');
  await page.getByLabel('Name', { exact: true }).fill('clicked');
  await button(page, 'Save a copy').click();
  await page.keyboard.type('tabbed');
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expectSaved(page, Object.fromEntries(['toward-food', 'clicked', 'tabbed'].map((name) => [name, '// one needle'])));
});
