// The records page, and the file that carries all that is stored to another device.
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { writeArchive } from '../../www/site/archive.js';
import { expect, standIn, test } from './fixtures.js';
import { LEVELS, button, crash, downloaded, expectGame, expectScreen, movesToEat, openFile, openLink, parMoves, refuseWrites, statusOf, steer, stored } from './page.js';

const CATEGORY = 'classic/10x10/1/turn';
const MARKUP = '<img src=x onerror=alert(1)>';
/** As storage version 2's release exported it. */
const { export: FILE } = JSON.parse(readFileSync('tests/fixtures/storage-v2.json', 'utf8'));

const best = (score, link = '#seed=1') => ({ score, moves: 50, won: false, link });
const rows = (page, list) => page.locator(`#${list} li`);

async function openRecords(page) {
  await page.goto('records.html');
  await expect(button(page, 'Export')).toBeVisible();
}

test('games that were played show as bests, stars and bars, and can be watched, raced and shared', async ({ page }) => {
  await standIn(page);
  for (const [meals, helped] of [[3], [1], [2], [2, true]]) {
    const board = await openLink(page, `./?${meals}${helped}#size=10&seed=1&speed=turn`);
    await steer(page, movesToEat('--size 10 --seed 1', meals));
    if (helped) await board.evaluate((element) => ['h', 'h'].forEach((key) => element.dispatchEvent(new KeyboardEvent('keydown', { key, code: 'KeyH', bubbles: true }))));
    await crash(page);
  }
  await openLink(page, `./?level#${LEVELS[0].link}&speed=turn`);
  await steer(page, parMoves(LEVELS[0]));
  await openRecords(page);

  await expect(page.locator('#totals dd')).toHaveText(['5', '3', '0']);
  await expect(rows(page, 'bests')).toHaveText([/^3Classic 10×10Turn by turn/]);
  await expect(rows(page, 'levels')).toHaveText([new RegExp(`^1\\. .*${LEVELS[0].par} moves`)]);
  await expect(rows(page, 'levels').getByRole('img')).toHaveAccessibleName('3 of 3 stars');
  await expect(rows(page, 'recent').locator('b')).toHaveText([`${LEVELS[0].goal - 3}`, '2', '2', '1', '3']);
  await expect(page.locator('#chart')).toHaveAccessibleName('Scores, oldest first: 3, 1, 2');
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }

  const row = rows(page, 'bests');
  await row.getByRole('link', { name: 'Race' }).click();
  await expectScreen(page, 'game');
  expect(await statusOf(page)).toMatchObject({ role: 'steering', seed: '1', lead: 0, category: CATEGORY });
  await page.goBack();
  await button(row, 'Share').click();
  await button(page, 'Copy').first().click();
  await button(page, 'Challenge a friend').click();
  await expect(page.getByLabel('The line and its link')).toHaveValue(/^Coil, Classic 10×10: I scored 3\. Beat it! /);
  await page.keyboard.press('Escape');
  const [copied] = await page.evaluate(() => window.copied);
  await row.getByRole('link', { name: 'Watch' }).click();
  await expectGame(page, { length: 6, outcome: 'crashed' });
  expect([(await statusOf(page)).role, copied]).toEqual(['replay', expect.stringMatching(/\/#v=1&.*&moves=[^&]+$/)]);
});

test('an export comes to an empty browser whole, and its settings only on request', async ({ page }) => {
  await page.clock.setFixedTime('2027-03-05T12:00');
  await openRecords(page);
  await expect(page.getByText('Nothing here yet')).toBeVisible();
  // As an editor on Windows may save it.
  const saved = Buffer.from(`\ufeff${JSON.stringify(FILE, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le');
  await openFile(page, saved);
  await expect(page.locator('#imported')).toContainText(/^Imported 11 .* only once you start them/);
  await expect(page.locator('#totals dd')).toHaveText(['4', '3', '1']);
  await expect(rows(page, 'days')).toHaveText([/^482.*Mar 4/]);
  await expect(page.locator('#imported')).toBeInViewport();
  const held = { ...FILE.tables, bot: { 'toward-food': { ...FILE.tables.bot['toward-food'], held: true } } };
  expect(JSON.parse(await downloaded(page, 'Export')).tables).toEqual({ ...held, setting: {} });

  await openFile(page, saved);
  await expect(page.locator('#imported')).toContainText('That file has nothing new or better.');
  await Promise.all([page.waitForEvent('load'), button(page, 'Use its settings too').click()]);
  expect(JSON.parse(await downloaded(page, 'Export')).tables).toEqual(held);
});

test('files that are dropped one after another are merged in turn, and two at once are refused', async ({ page }) => {
  await page.goto('records.html');
  const drop = (...drops) => page.evaluate((all) => all.forEach((texts) => {
    const dataTransfer = new DataTransfer();
    for (const text of texts) dataTransfer.items.add(new File([text], 'records.json'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }), drops);
  const file = writeArchive({ best: { [CATEGORY]: best(1) } });
  await drop([file, file]);
  await expect(page.locator('#notice')).toContainText('one file at a time');
  await drop([file], [file]);
  await expect(page.locator('#imported')).toContainText('That file has nothing new or better.');
  await expect(rows(page, 'bests')).toHaveCount(1);
});

test("a file's text stays text, and a level past the limit is named and never opened", async ({ page }) => {
  await openRecords(page);
  const { design } = Object.values(FILE.tables.level)[0];
  const huge = { design: { ...design, title: 'Huge', drawing: Array(600).fill('.'.repeat(600)).join('\n') }, time: 1 };
  await openFile(page, writeArchive({ best: { [MARKUP]: best(1, 'javascript:alert(1)') }, level: { huge } }));
  await expect(page.locator('#imported')).toContainText(/cannot open 1 item .*Level “Huge” · .*128/);
  await expect(rows(page, 'bests')).toContainText(MARKUP);
  await expect(rows(page, 'bests').getByRole('link', { name: 'Watch' })).toHaveAttribute('href', /^http.*\/#javascript/);
});

test('a file that is damaged, foreign, newer or too large, or storage that is full, changes nothing', async ({ page }) => {
  await refuseWrites(page);
  await openRecords(page);
  const file = writeArchive({ best: { [CATEGORY]: best(7) } });
  const send = (text) => () => openFile(page, text);
  const dropFilm = () => page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(Array(257).fill(new Blob([new ArrayBuffer(2 ** 20)])), 'film.json'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  for (const [give, message] of [
    [send(file.slice(0, -9)), 'is damaged'],
    [send(''), 'is no export'],
    [send(file.replace('"score":7', '"score":70')), 'is damaged'],
    [send('null'), 'is no export'],
    [send(file.replace('"version":1', '"version":2')), 'newer Coil'],
    [dropFilm, 'larger than 256 MB'],
    [send(file), 'too full'],
  ]) {
    await give();
    await expect(page.locator('#notice p')).toHaveText(new RegExp(`${message}.* Nothing was changed.$`));
    await page.keyboard.press('Escape');
  }
  await expect(page.locator('#unsaved')).toBeHidden();
  expect(await stored(page, 'best')).toEqual({});
});
