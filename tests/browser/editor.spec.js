// The level editor's page: pointers and keys, storage, opening, the solvers' table and sharing.
// What the tools draw, and Undo, are tested in src/editor.
import AxeBuilder from '@axe-core/playwright';
import { coil, expect, recordOf, standIn, test } from './fixtures.js';
import { button, paste, refuseWrites, stored } from './page.js';

const EMPTY = Array(6).fill('......');
const LEVEL = 'seed: 1\n\n........\n.>>@....\n........\n....###.\n....#*..\n....###.';

const pick = (page, name) => page.getByRole('radio', { name }).check();
const verdict = (page) => page.locator('#verdict');
const kept = async (page) => (await stored(page, 'level'))[await page.evaluate(() => history.state?.id)]?.design;
const expectRows = (page, rows) => expect.poll(async () => (await kept(page))?.drawing.split('\n')).toEqual(rows);
const levelRows = (page) => page.locator('#levels li');

async function openEditor(page, link = '#size=6&seed=1') {
  await page.goto(`editor.html${link}`);
  await expect(verdict(page)).not.toBeEmpty();
  if (link) await expect(page).toHaveURL(/editor\.html$/);
}

/** The points at the middle of cells, which are given as `'x,y x,y'`. */
async function pointsOf(page, cells) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const box = await page.locator('#board canvas').first().boundingBox();
  const side = box.width / await page.locator('#width').inputValue();
  return cells.split(' ').map((cell) => cell.split(',').map(Number)).map(([x, y]) => ({ x: box.x + (x + 0.5) * side, y: box.y + (y + 0.5) * side }));
}

async function drag(page, cells, { release = true, ...options } = {}) {
  const [first, ...rest] = await pointsOf(page, cells);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down(options);
  for (const { x, y } of rest) await page.mouse.move(x, y);
  if (release) await page.mouse.up(options);
}

async function type(page, label, value) {
  await page.getByLabel(label, { exact: true }).fill(value);
  await page.keyboard.press('Tab');
}

test('the mouse, the toolbar and the size fields reach the drawing', async ({ page }) => {
  await openEditor(page);
  await button(page, 'Mirror left and right').click();
  await button(page, 'Mirror top and bottom').click();
  await drag(page, '0,0 1,0');
  await expectRows(page, ['##..##', ...EMPTY.slice(2), '##..##']);
  await button(page, 'Undo').click();
  await expectRows(page, EMPTY);
  for (const key of ['Control+Shift+z', 'm']) await page.keyboard.press(key);
  await page.keyboard.down('Shift');
  await drag(page, '5,5 3,4');
  await page.keyboard.up('Shift');
  await drag(page, '0,0 4,0', { button: 'right' });
  await expectRows(page, ['.....#', '......', '......', '......', '...###', '##.###']);
  await expect(button(page, 'Redo')).toBeDisabled();
  await type(page, 'Width', '4');
  await expectRows(page, ['....', '....', '....', '....', '...#', '##.#']);
  await type(page, 'Height', '200');
  await expect(page.getByRole('alert')).toContainText('from 4 to 128');
  await expect(page.getByLabel('Height')).toHaveValue('6');
});

test('the keys alone draw, and the cursor is spoken', async ({ page }) => {
  await openEditor(page);
  await page.getByRole('application').focus();
  for (const key of ['Space', 'ArrowRight', 'Enter', 'Delete', 'ArrowDown', '2', 'Shift+ArrowLeft']) await page.keyboard.press(key);
  await expect(page.locator('#voice')).toHaveText('Row 2, column 1: Head');
  await expectRows(page, ['#.....', '@<....', ...EMPTY.slice(2)]);
  await page.getByLabel('Mode').selectOption('invincible');
  await expect(verdict(page)).toHaveClass('bad');
});

test('a fault shows before the stroke ends, stops Play, and a sealed cell can be walled in', async ({ page }) => {
  await openEditor(page);
  const corner = () => page.locator('#board canvas').first().evaluate((canvas) => {
    const [red, green] = canvas.getContext('2d').getImageData(canvas.width / 12, canvas.height / 12, 1, 1).data;
    return red > green + 50 ? 'marked' : 'plain';
  });
  await drag(page, '1,0 1,1', { release: false });
  await expect.poll(corner).toBe('plain');
  const [last] = await pointsOf(page, '0,1');
  await page.mouse.move(last.x, last.y);
  await expect(verdict(page)).toContainText('row 1, column 1: this cell is sealed off');
  await expect.poll(corner).toBe('marked');
  await page.mouse.up();
  await expect(button(page, 'Play')).toBeDisabled();
  await button(page, 'Wall it in').click();
  await expect(verdict(page)).toHaveText('Ready to play. Length 32 wins.');
  await paste(page, '#...\n....\n....\n...#');
  await expect(verdict(page)).toContainText('13');
  await expect(verdict(page)).toHaveClass('doubtful');
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('a finger draws, two leave no mark, and the board and tools are in sight either way up', async ({ page, context }) => {
    await openEditor(page);
    const screen = await context.newCDPSession(page);
    const touch = async (kind, cells) => {
      const touchPoints = cells ? (await pointsOf(page, cells)).map((point, id) => ({ ...point, id })) : [];
      await screen.send('Input.dispatchTouchEvent', { type: `touch${kind}`, touchPoints });
    };
    for (const step of [['Start', '5,2'], ['Move', '5,1'], ['Move', '5,0'], ['End'], ['Start', '0,5'], ['Start', '0,5 3,5'], ['End']]) await touch(...step);
    await page.getByRole('radio', { name: 'Food' }).tap();
    for (const step of [['Start', '0,0'], ['End']]) await touch(...step);
    await expectRows(page, ['*....#', '.....#', '.....#', ...EMPTY.slice(3)]);
    for (const [width, height] of [[320, 568], [568, 320]]) {
      await page.setViewportSize({ width, height });
      for (const id of ['board', 'tools', 'play', 'verdict']) await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
});

test('levels outlast a reload, a second tab, a link and deleting', async ({ page, context }) => {
  await openEditor(page, '');
  await drag(page, '0,0');
  await page.getByLabel('Name').fill('<b>First</b>');
  await page.reload();
  await expect(levelRows(page)).toHaveText(['<b>First</b>12×12 · Classic']);

  const other = await context.newPage();
  await openEditor(other, '');
  await drag(other, '1,0');
  await expect(button(page, 'Undo')).toBeEnabled();
  await drag(page, '2,0');
  await expect.poll(async () => (await kept(other)).drawing).toMatch(/^###\./);

  await openEditor(other);
  await expectRows(other, EMPTY);
  await expect(levelRows(page)).toHaveCount(2);
  await expect(page.getByLabel('Width')).toHaveValue('12');
  await button(other, 'Back to it').click();
  await expect(other.getByLabel('Name')).toHaveValue('<b>First</b>');
  await openEditor(other);
  await expect(levelRows(other)).toHaveCount(2);

  await button(page, 'Delete <b>First</b>').click();
  await expect(levelRows(other)).toHaveCount(1);
  await expect(page.getByLabel('Width')).toHaveValue('6');
  await page.getByRole('button', { name: 'Undo: bring back' }).click();
  await expect(levelRows(other)).toHaveCount(2);
  await expect.poll(async () => (await kept(page))?.drawing).toMatch(/^###\./);
});

test('with writes refused it says so, and a reload loses no stroke', async ({ page }) => {
  await refuseWrites(page);
  await openEditor(page);
  await expect(page.locator('#unsaved')).toBeVisible();
  await drag(page, '0,0 1,0');
  await expect(verdict(page)).toHaveText('Ready to play. Length 34 wins.');
  await page.reload();
  await expect(verdict(page)).toHaveText('Ready to play. Length 34 wins.');
});

test('a failed download is explained, and costs neither the link nor a level', async ({ page, errors }) => {
  await openEditor(page);
  await drag(page, '0,0');
  await page.goto('about:blank');
  await page.route('**/*.wasm', (route) => route.fulfill({ status: 404 }));
  await page.goto('editor.html#size=5&seed=2');
  await expect(page.getByRole('alert')).toContainText('.wasm is missing');
  await expect(page.locator('#settings')).toHaveAttribute('inert');
  await page.keyboard.press('Control+z');
  await paste(page, LEVEL);
  await expect(page.locator('#text')).toHaveValue(LEVEL);
  await expect(page).toHaveURL(/#size=5&seed=2$/);
  expect(errors.splice(0).filter((error) => !error.includes('404'))).toEqual([]);

  await page.unrouteAll();
  await button(page, 'Open').click();
  await expectRows(page, LEVEL.split('\n').slice(2));
  await button(page, 'Back to it').click();
  await expectRows(page, ['#.....', ...EMPTY.slice(1)]);
});

test('a link opens at its moment, and bad text is left to be mended', async ({ page }) => {
  await openEditor(page, '#size=6&seed=1&player=layered&t=40');
  await expect.poll(() => kept(page)).toBeDefined();
  const { drawing } = await kept(page);
  await page.goto('embed.html#size=6&seed=1&player=layered&t=40');
  const { snake, foods } = await page.locator('coil-snake').evaluate((game) => game.ready.then(() => game.board()));
  const marksAt = (cells) => cells.map(([x, y]) => drawing.split('\n')[y][x]).join('');
  expect(marksAt([...foods, ...snake])).toMatch(/^\*@[<>^v]+$/);
  expect(drawing.replace(/[.\n]/g, '')).toHaveLength(foods.length + snake.length);

  await page.goto('editor.html#size=300');
  await expect(page.getByRole('alert')).toContainText('300');
  await paste(page, '..#.\n...\n....\n....');
  await expect(page.getByRole('alert')).toContainText('row 2, column 4');
  await expect(page.locator('#text')).toHaveValue('..#.\n...\n....\n....');
  await page.locator('#text').fill('..#.\n....\n....\n....');
  await button(page, 'Open').click();
  await expectRows(page, ['..#.', '....', '....', '....']);
  await page.locator('#file').setInputFiles({ name: 'level.txt', mimeType: 'text/plain', buffer: Buffer.from('\ufefftitle: 蛇\r\n#...\r\n....\r\n....\r\n....\r\n', 'utf16le') });
  await expect(page.getByLabel('Name')).toHaveValue('蛇');
});

test('two strokes trap a solver: the table agrees with the command, and the link gives that game', async ({ page }) => {
  await standIn(page);
  await openEditor(page, '#size=8&seed=1&goal=30');
  await pick(page, 'Snake');
  await drag(page, '1,6 5,6 5,1 1,1 1,5 4,5');
  await pick(page, 'Food');
  await drag(page, '7,0');
  await expect(page.locator('#results')).toHaveAttribute('aria-busy', 'false');
  await button(page, 'Share').click();
  const text = await page.getByLabel('As text').inputValue();
  await button(page, 'Close').click();
  const play = (name) => JSON.parse(coil(['play', '--level', '-', '--player', name, '--json'], text));
  const rows = await page.locator('tbody tr').all();
  expect(rows).toHaveLength(7);
  for (const row of rows) {
    const [name, ...cells] = await row.locator('> *').allTextContents();
    const { outcome, length, moves } = play(name);
    expect(cells.map((cell) => cell.toLowerCase().replace(',', '')), name).toEqual([outcome, `${length}`, `${moves.length}`]);
  }

  expect([play('lookahead').outcome, play('planner').outcome]).toEqual(['crashed', 'won']);

  await page.getByRole('link', { name: 'Watch lookahead' }).click();
  await page.locator('#share-trial').click();
  await button(page.locator('#share-link'), 'Copy').click();
  const [link] = await page.evaluate(() => window.copied);
  await page.getByText('Embed in a page').click();
  expect(await page.getByLabel('With a script').inputValue()).toContain('player=lookahead');
  await page.goto(link);
  const game = page.locator('coil-snake');
  await game.evaluate((element) => element.ready.then(() => element.seek(1000)));
  await expect.poll(async () => (await recordOf(game)).moves).toBe(play('lookahead').moves);
});

test('Play takes the keys, Back and a reload keep their place, and a position returns to the editor', async ({ page }) => {
  await page.addInitScript(() => (localStorage['coil.v2.setting.pace'] = '"turn"'));
  await openEditor(page);
  await paste(page, LEVEL);
  await expect(page.getByLabel('Width')).toHaveValue('8');
  await button(page, 'Play').click();
  await page.goBack();
  await expect(page.locator('coil-snake')).toHaveCount(0);
  await page.goForward();
  await page.reload();
  const game = page.locator('coil-snake');
  await expect.poll(() => game.evaluate((element) => element.ready.then(() => element.status().phase))).toBe('waiting');
  await page.keyboard.press('ArrowDown');
  await expect.poll(async () => (await recordOf(game)).moves).toBe('D');
  await button(page, 'Edit this position').click();
  await expectRows(page, ['........', '..>v....', '...@....', '....###.', '....#*..', '....###.']);
  await expect(game).toHaveCount(0);
  await page.goBack();
  await expectRows(page, LEVEL.split('\n').slice(2));
});

test('a position on the escape from a crash, which no replay holds, opens too', async ({ page }) => {
  await page.addInitScript(() => (localStorage['coil.v2.setting.pace'] = '"turn"'));
  await openEditor(page);
  await paste(page, 'goal: 9\nseed: a b\n######\n######\n>>@.#*\n......');
  await expect(page.getByLabel('Height')).toHaveValue('4');
  await button(page, 'Play').click();
  const game = page.locator('coil-snake');
  for (let left = 2; left > 0; left--) await page.keyboard.press('ArrowRight');
  await game.getByRole('button', { name: 'Where did I go wrong?' }).click();
  await button(game, 'Watch it').click();
  await expect(game.getByText('It got away').first()).toBeVisible();
  const escaped = await game.evaluate((element) => element.board());
  await button(page, 'Edit this position').click();
  await expect(levelRows(page)).toHaveCount(3);
  await button(page, 'Play').click();
  const { snake, foods, walls } = await game.evaluate((element) => element.ready.then(() => element.board()));
  expect(escaped).toMatchObject({ snake, foods, walls });
  expect(await kept(page)).toMatchObject({ goal: '9', seed: 'a b' });
});

test('axe finds nothing, in either theme or language', async ({ page }) => {
  const check = async () => {
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
    }
  };
  await openEditor(page);
  await expect(page.locator('#results')).toHaveAttribute('aria-busy', 'false');
  await check();
  await page.locator('#language').click();
  await drag(page, '1,0 1,1 0,1');
  await expect(verdict(page)).toContainText('这一格被封住了');
  await page.locator('#share').click();
  await check();
});

test('a stroke ends with the button that began it, and no other button draws', async ({ page }) => {
  await openEditor(page);
  await drag(page, '0,5 3,5', { button: 'middle' });
  await drag(page, '0,0 1,0', { release: false });
  await page.mouse.down({ button: 'middle' });
  await page.mouse.up();
  const [{ x, y }] = await pointsOf(page, '4,0');
  await page.mouse.move(x, y);
  await page.mouse.up({ button: 'middle' });
  await expectRows(page, ['##....', ...EMPTY.slice(1)]);
});

test('Ctrl+Z undoes a resize from its field, each copy is made, and the level goes to the workshop', async ({ page }) => {
  await openEditor(page);
  await drag(page, '0,0 1,0');
  await page.getByLabel('Height').press('ArrowUp');
  await expectRows(page, ['##....', ...EMPTY]);
  await page.keyboard.press('ControlOrMeta+z');
  await expectRows(page, ['##....', ...EMPTY.slice(1)]);
  for (let copy = 0; copy < 2; copy++) {
    await levelRows(page).last().getByRole('button').first().click();
    await button(page, 'Make a copy').click();
  }
  await expect(levelRows(page).locator('b')).toHaveText(['Copy of Untitled (2)', 'Copy of Untitled', 'Untitled']);
  await page.getByRole('link', { name: 'in the workshop' }).click();
  await expect(page.locator('.cm-content')).not.toBeEmpty();
  await expect.poll(() => recordOf(page.locator('coil-snake')).catch(String)).toMatchObject({ seed: '1', level: ['##....', ...EMPTY.slice(1)] });
});
