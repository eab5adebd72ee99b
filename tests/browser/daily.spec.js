// The daily puzzle on the game page. The rules of its results are tested natively.
import { coil, expect, recordOf, standIn, test } from './fixtures.js';
import { button, expectGame, figure, gameOn, openLink, openMenu, openSheet, playFromSheet, reload, saveNamed, statusOf, steer, withSettings } from './page.js';

// Thirteen hours ahead of UTC in March.
test.use({ timezoneId: 'Pacific/Auckland' });

const daily = (page) => page.locator('#daily');
const verdict = (page) => page.locator('#daily-result');

async function openAt(page, time) {
  await page.clock.setFixedTime(`${time}+13:00`);
  await withSettings(page, { pace: 'turn' });
  await openMenu(page);
}

async function playToday(page) {
  await openSheet(page, 'daily');
  await playFromSheet(page);
}

/** Waits for the puzzle of `seed`, and gives moves that win it. */
async function winningMoves(page, seed) {
  await expectGame(page, { seed, moves: '' });
  return gameOn(page).evaluate(async (element) => {
    const other = document.createElement('coil-snake');
    document.body.append(other);
    await other.load(`${element.seedLink().replace('player=human', 'player=lookahead')}&t=9999`);
    const { moves } = other.record();
    other.remove();
    return moves;
  });
}

test('the first win counts, later ones are practice, and its line is a challenge', async ({ page, browser }) => {
  await openAt(page, '2027-03-04T09:00');
  await playToday(page);
  const moves = await winningMoves(page, '2027-03-04');
  // A grown snake that circles on the spot bites itself.
  await steer(page, moves.slice(0, 100) + 'URDL'.repeat(2));
  await expect(verdict(page)).toContainText('Still open');
  await button(page, 'Again').click();
  await steer(page, moves);
  await expect(verdict(page)).toContainText('par (try 2, turn by turn) 1-day streak');
  await reload(page);
  await button(page, 'Challenge a friend').click();
  const message = await page.getByLabel('The line and its link').inputValue();
  expect(message).toMatch(new RegExp(`^Coil daily 2027-03-04: ${moves.length} moves, .*par \\(try 2, turn by turn\\)\\. Beat it! http\\S+$`));
  expect(JSON.parse(coil(['replay', '--json', message]))).toMatchObject({ moves, outcome: 'won' });
  await page.keyboard.press('Escape');
  await button(page, 'Again').click();
  await steer(page, moves);
  await expect(verdict(page)).toContainText(`(practice, turn by turn) Your result stays ${moves.length} moves.`);

  const friend = await browser.newPage({ serviceWorkers: 'block' });
  await openLink(friend, message.split(' ').at(-1));
  await expect(figure(friend, 'lead')).toBeVisible();
  expect(await statusOf(friend)).toMatchObject({ role: 'steering', moves: 0, pace: 'turn' });
  await expect(friend.locator('#invite')).toContainText(`${moves.length}moves to the finish`);
  await expect(friend.locator('#caption')).toHaveText(/^Daily, Mar 4 Par: \d+ moves( · Edges join)?$/);
  await friend.close();
});

test('the day changes at local midnight in an open page, and a game in progress keeps its date', async ({ page }) => {
  await openAt(page, '2027-03-04T23:59');
  await playToday(page);
  const moves = await winningMoves(page, '2027-03-04');
  await steer(page, moves.slice(0, 30));
  await button(page, 'Menu').click();
  await expect(daily(page)).toContainText('Continue');
  await page.clock.setFixedTime('2027-03-05T00:01+13:00');
  await expect(daily(page)).toContainText('Mar 5');
  await saveNamed(page, 'Daily, Mar 4').click();
  await expectGame(page, { moves: moves.slice(0, 30) });
  await reload(page);
  await steer(page, moves.slice(30));
  await expect(verdict(page)).toContainText('par (turn by turn) 1-day streak');
  await button(page, 'Menu').click();
  await playToday(page);
  await steer(page, await winningMoves(page, '2027-03-05'));
  await expect(verdict(page)).toContainText('2-day streak');
});

test('the calendar opens an earlier day, whose result is late and can be shared and watched', async ({ page }) => {
  await standIn(page);
  await openAt(page, '2027-03-04T09:00');
  const openCalendar = () => openSheet(page, 'daily');
  const calendar = page.getByRole('dialog', { name: 'Daily puzzle' });
  await openCalendar();
  await expect(calendar.getByRole('list', { name: 'Key' }).getByRole('listitem')).toHaveText(['Won on the day', 'Won late', 'Par or better']);
  await expect(button(page, 'Friday, March 5, 2027')).toBeDisabled();
  await button(page, 'Earlier month').click();
  await button(calendar, 'Play').click();
  await expectGame(page, { seed: '2027-02-28' });
  await page.keyboard.press('KeyH');
  await gameOn(page).evaluate((element) => element.seek(Infinity));
  await expect(verdict(page)).toContainText('(played late, with help, turn by turn)');
  const { moves } = await recordOf(gameOn(page));

  await openMenu(page);
  await openCalendar();
  await expect(calendar).toContainText('Streak: 0 days');
  await button(page, 'Earlier month').click();
  await button(calendar, 'Challenge a friend').click();
  await button(page, 'Copy').click();
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => window.copied[0])).toContain(`Coil daily 2027-02-28: ${moves.length} moves`);
  await button(calendar, 'Watch').click();
  await expect.poll(() => statusOf(page)).toMatchObject({ role: 'replay', total: moves.length });
});

test("a crash after midnight says that the day is over, and leads to today's puzzle", async ({ page }) => {
  await openAt(page, '2027-03-04T23:58');
  await playToday(page);
  await steer(page, (await winningMoves(page, '2027-03-04')).slice(0, 100) + 'URDL'.repeat(2));
  await expect(verdict(page)).toContainText('Still open');
  await expect(button(page, 'Today’s puzzle')).toBeHidden();
  await page.clock.setFixedTime('2027-03-05T00:01+13:00');
  await expect(verdict(page)).toContainText('further tries are late');
  await reload(page);
  await button(page, 'Today’s puzzle').click();
  await expectGame(page, { seed: '2027-03-05' });
});
