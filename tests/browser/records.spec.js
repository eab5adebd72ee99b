// The records page, and the file that carries all that is stored to another device.
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { writeArchive } from '../../www/records/archive.js';
import { expect, standIn, test } from './fixtures.js';
import { LEVELS, button, crash, expectGame, expectScreen, movesToEat, openFile, openLink, parMoves, statusOf, steer } from './page.js';

const CATEGORY = 'classic/10x10/1/turn';
const MARKUP = '<img src=x onerror=alert(1)>';

const best = (score, moves = 50, won = false) => ({ score, moves, won, link: `#score=${score}&moves=${moves}` });
const game = (replay) => ({ snapshot: { replay, pace: '7' }, about: { mode: 'wrap', width: 8, height: 8, score: 2, ended: true }, time: 1.7e12 });
const level = (title) => ({ design: { title, drawing: '....\n....\n....\n....', mode: 'classic', foods: '1', goal: '', seed: '1' }, time: 1 });
const day = (date, moves) => ({ tries: { a: date }, result: { id: 'a', tries: 1, moves, par: 90, late: false, helped: false, pace: '7', link: '#seed=1' } });

const rows = (page, list) => page.locator(`#${list} li`);
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function openRecords(page, tables = {}) {
  await page.goto('records.html');
  await page.evaluate((all) => {
    for (const [name, table] of Object.entries(all)) {
      for (const [id, value] of Object.entries(table)) localStorage[`coil.v2.${name}.${id}`] = JSON.stringify(value);
    }
    dispatchEvent(new Event('storage'));
  }, tables);
  await expect(button(page, 'Export')).toBeVisible();
}

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  return readFileSync(await download.path(), 'utf8');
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
  await expect(rows(page, 'levels')).toHaveText([new RegExp(`^★★★1\\. .*${LEVELS[0].par} moves`)]);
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
  await page.keyboard.press('Escape');
  const [copied] = await page.evaluate(() => window.copied);
  await row.getByRole('link', { name: 'Watch' }).click();
  await expectGame(page, { length: 6, outcome: 'crashed' });
  expect([(await statusOf(page)).role, copied]).toEqual(['replay', expect.stringMatching(/\/#v=1&.*&moves=[^&]+$/)]);
});

test('an export holds all that is stored, and brings it to an empty browser', async ({ page }) => {
  await page.clock.setFixedTime('2027-03-05T12:00');
  const tables = {
    setting: { pace: '10' },
    best: { [CATEGORY]: best(4) },
    game: { a: game('seed=a') },
    daily: { '2027-03-04': day('2027-03-04', 80), '2027-03-05': day('2027-03-05', 95) },
    level: { a: level('迷宫') },
    bot: { mine: { source: '// "é"\r\n', held: true } },
    later: { a: [1] },
  };
  await page.addInitScript(() => (sessionStorage.visited ??= localStorage['coil.v1.settings'] = '{"size":"9x9"}'));
  await openRecords(page, tables);
  const file = await exported(page);
  tables.setting.size = '9x9';
  expect(JSON.parse(file)).toEqual({ format: 'coil-records', version: 1, checksum: expect.any(String), tables });

  await page.evaluate(() => localStorage.clear());
  await openRecords(page);
  await expect(page.getByText('Nothing here yet')).toBeVisible();
  // As an editor on Windows may save it.
  await openFile(page, Buffer.from(`\ufeff${JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(page.locator('#imported')).toContainText('Imported 9 ');
  await expect(page.locator('#totals dd')).toHaveText(['1', '0', '2']);
  await expect(rows(page, 'days')).toHaveText([/^95.*Mar 5/, /^80.*Mar 4/]);
  expect(JSON.parse(await exported(page)).tables).toEqual(tables);
});

test('an import keeps the better record and both texts, holds its bots, and is the same a second time', async ({ page }) => {
  await openRecords(page, {
    setting: { pace: '10' },
    best: { better: best(9), worse: best(2), 'ladder/garden': best(25, 200, true) },
    game: { a: game('seed=here'), b: game('seed=same') },
    daily: { '2027-03-04': day('2027-03-04', 80), '2027-03-05': day('2027-03-05', 95) },
    level: { a: level('here') },
    bot: { mine: { source: 'here' }, same: { source: 'same' } },
  });
  const file = writeArchive({
    setting: { pace: '4', foods: '3' },
    best: { better: best(8), worse: best(3), 'ladder/garden': best(25, 180, true), [MARKUP]: { ...best(1), link: 'javascript:alert(1)' } },
    game: { a: game('seed=there'), c: game('seed=same') },
    daily: { '2027-03-04': day('2027-03-04', 85), '2027-03-05': day('2027-03-05', 88) },
    level: { a: level('there') },
    bot: { mine: { source: 'there' }, same: { source: 'same' } },
  });
  await openFile(page, file);
  await expect(page.locator('#imported')).toHaveText(/^Imported 8 .* only once you start them/);
  const { tables } = JSON.parse(await exported(page));
  expect(tables).toMatchObject({
    setting: { pace: '10', foods: '3' },
    best: { better: best(9), worse: best(3), 'ladder/garden': best(25, 180, true) },
    daily: { '2027-03-04': day('2027-03-04', 80), '2027-03-05': day('2027-03-05', 88) },
  });
  expect(tables.bot).toEqual({ mine: { source: 'here' }, 'mine-2': { source: 'there', held: true }, same: { source: 'same' } });
  expect(Object.values(tables.game).map(({ snapshot }) => snapshot.replay).sort()).toEqual(['seed=here', 'seed=same', 'seed=there']);
  expect(Object.values(tables.level).map(({ design }) => design.title).sort()).toEqual(['here', 'there']);
  await expect(rows(page, 'bests').last()).toContainText(MARKUP);
  await expect(rows(page, 'bests').last().getByRole('link', { name: 'Watch' })).toHaveAttribute('href', /^http.*\/#javascript/);

  const before = await stored(page);
  await openFile(page, file);
  await expect(page.locator('#imported')).toHaveText('That file has nothing new or better.');
  expect(await stored(page)).toEqual(before);
});

test('a file that is damaged, foreign, newer or too large, or storage that fills part-way, changes nothing', async ({ page }) => {
  await openRecords(page, { best: { [CATEGORY]: best(4), unread: 'junk' } });
  const sound = { best: { [CATEGORY]: best(7), unread: best(1), other: best(1) } };
  const file = writeArchive(sound);
  async function expectRefusal(send, message) {
    const before = await stored(page);
    await send();
    await expect(page.locator('#notice p')).toHaveText(new RegExp(`${message}.* Nothing was changed.$`));
    expect(await stored(page)).toEqual(before);
    await page.keyboard.press('Escape');
  }
  const refusals = [
    [file.slice(0, -9), 'is damaged'],
    ['', 'is no export'],
    [file.replace('"score":7', '"score":70'), 'is damaged'],
    ['null', 'is no export'],
    [writeArchive({ ...sound, level: { a: { design: 1 } } }), 'is damaged'],
    [file.replace('"version":1', '"version":2'), 'newer Coil'],
  ];
  for (const [text, message] of refusals) await expectRefusal(() => openFile(page, text), message);
  await expectRefusal(() => page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new ArrayBuffer(33 * 2 ** 20)], 'film.json'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }), 'larger than 32 MB');
  // The bests fit, and then the bot does not.
  await expectRefusal(() => openFile(page, writeArchive({ ...sound, bot: { long: { source: 'x'.repeat(6e6) } } })), 'too full');
  await expect(page.locator('#unsaved')).toBeHidden();
});
