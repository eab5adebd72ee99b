// Levels on the game page, and the ladder.
import { coil, expect, recordOf, test } from './fixtures.js';
import {
  LEVELS, button, crash, expectGame, figure, gameOn, linkOf, openFile, openLevel, openLink, openMenu, openSetup, parMoves, pick, play, reload, saveNamed,
  statusOf, steer,
} from './page.js';

const [GARDEN, POND] = LEVELS;
const expectStars = (page, count) => expect(page.locator('#stars').getByRole('img')).toHaveAccessibleName(`${count} of 3 stars`);

test('the menu opens each level at a steady pace, and its par wins three stars', async ({ page }) => {
  await openMenu(page);
  await openLevel(page, /^1\. First garden: 0 of 3 stars/);
  await expect(page.locator('#path img[src]')).toHaveCount(LEVELS.length);
  await expect(page.locator('#caption')).toContainText('flower bed');
  expect(await statusOf(page)).toMatchObject({ seed: 'garden', pace: '7', goal: GARDEN.goal });
  await button(page, 'Menu').click();
  await openSetup(page);
  await pick(page, 'Turn by turn');
  await page.keyboard.press('Escape');
  await openLevel(page, /^1\. /);
  for (const level of LEVELS) {
    await expectGame(page, { level: level.rows, moves: '' });
    await steer(page, parMoves(level));
    await expectStars(page, 3);
    if (level !== LEVELS.at(-1)) await button(page, 'Next level').click();
  }
  await expect(button(page, 'Next level')).toBeHidden();
  await openMenu(page);
  await expect(page.locator('#to-ladder')).toContainText('96 / 96');
});

test('a slower win earns fewer stars and takes none away, and a win with help earns none', async ({ page }) => {
  await openLink(page, `#${GARDEN.link}&speed=turn`);
  await page.keyboard.press('KeyH');
  await gameOn(page).evaluate((element) => element.seek(Infinity));
  await expectStars(page, 0);
  // Laps of a square bring the snake back to where it began.
  for (const [laps, stars, kept] of [[30, 1, 1], [2, 2, 2], [30, 1, 2]]) {
    await button(page, 'Again').click();
    await steer(page, 'U' + 'LDRU'.repeat(laps - 1) + 'LDR' + parMoves(GARDEN));
    await expectStars(page, stars);
    await button(page, 'Menu').click();
    await expect(page.locator('#to-ladder')).toContainText(`${kept} / 96`);
    await page.goBack();
  }
});

test('the par can be raced, and an unfinished level waits on the menu under its name', async ({ page }) => {
  await openLink(page, `#${POND.link}&speed=turn`);
  await button(page, 'Race the par').click();
  const moves = parMoves(POND).slice(0, 40);
  await steer(page, moves);
  await button(page, 'Menu').click();
  await saveNamed(page, '2. The pond').click();
  await expectGame(page, { level: POND.rows, moves });
  await expect(figure(page, 'lead')).toHaveText('±0');
});

test('Edit this position opens the editor on it, and Back returns to the game', async ({ page }) => {
  await openLink(page, `#${POND.link}&speed=turn`);
  const moves = parMoves(POND).slice(0, 9);
  await steer(page, moves);
  await page.keyboard.press('Space');
  await button(page, 'Edit this position').click();
  await expect(page).toHaveURL(/editor\.html/);
  await page.goBack();
  await expectGame(page, { level: POND.rows, moves });
});

test('a level from a link has its own best, ghost and links', async ({ page }) => {
  const level = ['......', '>>@*.#', '......', '.#....'];
  const link = coil(['link'], JSON.stringify({ width: 6, height: 4, mode: 'classic', foods: 1, seed: '1', level, goal: 9, moves: '' }));
  await openLink(page, `#${link.trim().split('#').at(-1)}&race&speed=turn`);
  await steer(page, 'R');
  await crash(page);
  await reload(page);
  const record = await recordOf(gameOn(page));
  expect(record).toMatchObject({ level, goal: 9, moves: 'RRR', outcome: 'crashed' });
  await page.locator('#share').click();
  expect(JSON.parse(coil(['replay', '--json', await page.getByLabel('Replay link').inputValue()]))).toMatchObject(record);
  await page.goto(`${await page.getByLabel('Seed link').inputValue()}&speed=turn`);
  await expectGame(page, { level, goal: 9, moves: '' });
  await button(page, 'Race my best').click();
  await expect(figure(page, 'best')).toHaveText(`${record.length - 3}`);
  await expect(figure(page, 'lead')).toBeVisible();
  await page.goto('#size=6x4&seed=1&speed=turn');
  await expect(figure(page, 'best')).toHaveText('0');
});

test('a race that both win is told in moves', async ({ page }) => {
  const [moves, ghost] = ['cycle', 'greedy'].map((player) => play(`--player ${player} --size 8 --seed 1 --goal 6`));
  const behind = JSON.parse(moves).moves.length - JSON.parse(ghost).moves.length;
  await openLink(page, `${linkOf(ghost)}&race&speed=turn`);
  await steer(page, JSON.parse(moves).moves);
  await expect(page.locator('.card')).toContainText(`${behind} moves behind the ghost`);
  await expect(figure(page, 'lead')).toHaveText(`−${behind} mv`);
});

test('a level file opens on the game page, and a bad one is named by its line', async ({ page }) => {
  const file = 'title: Room\ngoal: 5\n\n; first try\n########\n#      #\n# >>@ *#\n########\n';
  await openMenu(page);
  await openFile(page, file.replace('*', 'x'));
  await expect(page.getByRole('alert')).toContainText('line 7: level, row 3, column 7');
  await openFile(page, file);
  await expectGame(page, { goal: 5, level: ['########', '#......#', '#.>>@.*#', '########'] });
});
