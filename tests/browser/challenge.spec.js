// A challenge, from one person's end card to a friend's and back. Its rules are tested natively.
import { expect, movesOf, recordOf, standIn, test } from './fixtures.js';
import { PHONE, button, challengeLink, crash, drag, expectGame, gameOn, movesToEat, openLink, openShare, press, reload, statusOf, withSettings } from './page.js';

const NAME = '<img src=x>&a=1';
const eat = (page, meals) => press(page, movesToEat('--size 8 --seed 1', meals));
const lastCopied = async (page) => {
  await expect(page.locator('#daring .told')).toHaveText('Copied');
  return page.evaluate(() => window.copied.at(-1));
};
const addressIn = (text) => text.split(' ').at(-1);

test('a challenge is sent, beaten, sent back and listed, and its name stays text', async ({ page, browser }) => {
  await standIn(page);
  await openLink(page, '#size=8&seed=1&speed=turn');
  await eat(page, 2);
  await crash(page);
  const { length, moves } = await recordOf(gameOn(page));
  await button(page, 'Challenge a friend').click();
  await page.keyboard.type(NAME);
  await page.keyboard.press('Enter');
  const line = await lastCopied(page);
  expect(line).toContain(`Coil, Classic 8×8: ${NAME} scored ${length - 3}. Beat it! http`);

  const friend = await browser.newPage({ serviceWorkers: 'block' });
  await standIn(friend);
  await withSettings(friend, { name: 'Bob', pace: '10' });
  await openLink(friend, addressIn(line));
  await expect(friend.locator('#invite-text')).toHaveText(`${NAME} challenges you${length - 3}is the score to beatClassic 8×8 · Turn by turn`);
  await expect(friend.locator('#invite img')).toHaveCount(0);
  await button(friend, 'Watch').click();
  await expectGame(friend, { moves });
  await expect(button(friend, 'Take over')).toBeHidden();
  await button(friend, 'Play').first().click();
  await expect.poll(() => statusOf(friend)).toMatchObject({ role: 'steering', pace: 'turn', phase: 'waiting' });
  await expect(friend.locator('.hud .lead')).toContainText(`vs ${NAME}`);
  await expect(friend.locator('.hud .best')).toContainText(`beat ${length - 3}`);
  await eat(friend, 6);
  await crash(friend);
  const margin = (await statusOf(friend)).length - length;
  await reload(friend);
  await expect(friend.locator('#verdict h2')).toHaveText(`You win by ${margin} foods`);
  await expect(gameOn(friend).locator('.tally')).toBeHidden();
  // It is the main action, and the name is not asked for again.
  await friend.keyboard.press('Enter');
  const answer = await lastCopied(friend);
  await friend.close();

  await page.goto(addressIn(answer));
  await expect(page.locator('#invite h2')).toHaveText(`Bob wins by ${margin} foods`);
  await expect(page.locator('#invite bdi')).toHaveText(['You', 'Bob']);
  await expect(button(page, 'Try again')).toBeFocused();
  await page.keyboard.press('Enter');
  await press(page, 'DDL');
  await expect(page.locator('.tag')).toHaveText('Bob');
  await page.goto('records.html');
  await expect(page.locator('#challenges li')).toHaveText([new RegExp(`Bob wins by ${margin} foods`)]);
});

test('Share leads to a challenge from a paused game and from Records, and copies nothing unasked', async ({ page }) => {
  await standIn(page);
  await withSettings(page, { name: 'You' });
  await openLink(page, '#size=8&seed=1&speed=turn');
  await eat(page, 2);
  await openShare(page);
  await button(page, 'Challenge a friend').click();
  const line = await lastCopied(page);
  await page.goto('records.html');
  await expect(page.locator('#challenges li')).toContainText('2Your challenge');
  await button(page.locator('#challenges'), 'Share').click();
  expect(await page.evaluate(() => window.copied)).toEqual([]);
  await button(page, 'Challenge a friend').click();
  expect(await lastCopied(page)).toBe(line);
  await openLink(page, challengeLink(1).replace('Ann', 'you'));
  await expect(page.locator('#invite h2')).toHaveText('“you” challenges you');
});

test('an arrow takes a challenge up, and a run with help says so', async ({ page }) => {
  const game = await openLink(page, challengeLink(1));
  await expect(page.locator('#invite')).toBeVisible();
  await press(page, 'U');
  await expect(page.locator('#invite')).toBeHidden();
  await page.keyboard.press('KeyH');
  await game.evaluate((element) => element.seek(Infinity));
  await expect(page.locator('#verdict h2')).toHaveText('You win by 60 foods (with help)');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("a laptop's board is turned upright, with its keys and swipes, and the answer goes to the share sheet", async ({ page }) => {
    await standIn(page);
    await withSettings(page, { name: '' });
    const game = await openLink(page, challengeLink(1, [26, 16]));
    await button(page, 'Play').tap();
    const { width, height } = await page.locator('.board').boundingBox();
    expect(height / width).toBeCloseTo(26 / 16);
    await press(page, 'UL');
    await drag(page, [[200, 300], [200, 320], [200, 350]]).then((lift) => lift());
    await expect.poll(() => movesOf(game)).toBe('RUL');
    await expect(game.getByRole('status')).toContainText('Heading down');
    await press(page, 'D'.repeat(26));
    await button(page, 'Send it back').tap();
    await expect.poll(() => page.evaluate(() => window.shared)).toEqual([{ text: expect.stringMatching(/I scored \d+\. You scored 1\. Your turn! http/) }]);
  });
});
