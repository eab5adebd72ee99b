// Twists on every page that names a game. Their rules and `scout` are tested natively.
import { expect, recordOf, standIn, test } from './fixtures.js';
import {
  PHONE, button, crash, expectGame, figure, gameOn, movesToEat, openLink, openMenu, openSetup, pick, playFromSheet, press, reload, statusOf, steer, stored,
  withSettings,
} from './page.js';
import { logged, openWorkshop, run } from './workshop.js';

const toggle = (page, name) => page.getByRole('checkbox', { name, exact: true });
const toggled = (page) => page.locator('#twists input:checked').evaluateAll((boxes) => boxes.map(({ name, value }) => name.replace('Twist', '') || value));

test('the toggles choose a mix, which is remembered, and which modes without twists leave out', async ({ page }) => {
  await openMenu(page);
  await openSetup(page);
  await pick(page, '9');
  for (const name of ['Wings', 'Portal']) await toggle(page, name).check();
  await expect(page.locator('#chosen')).toContainText(/Portal \+ Wings.*8 pairs/);
  await openMenu(page);
  await button(page, 'Play').click();
  await expectGame(page, { twists: ['portal', 'wings'], foods: 8 });
  await expect(page.locator('.card.waiting')).toContainText('Food flies.');

  await openMenu(page);
  await page.locator('#watch').click();
  await expect.poll(() => statusOf(page)).toMatchObject({ player: 'scout', twists: ['portal', 'wings'], guaranteed: false });

  await openMenu(page);
  await openSetup(page);
  await pick(page, 'Invincible');
  await expect(page.locator('#twists')).toBeHidden();
  await playFromSheet(page);
  await expect.poll(() => statusOf(page)).toMatchObject({ mode: 'invincible', twists: [], foods: 9 });
});

test('Surprise me always picks another mix, and never none', async ({ page }) => {
  await openMenu(page);
  await openSetup(page);
  let before = [];
  for (let round = 0; round < 12; round++) {
    await button(page, 'Surprise me').click();
    const mix = await toggled(page);
    expect([[], before]).not.toContainEqual(mix);
    before = mix;
  }
  await playFromSheet(page);
  await expectGame(page, { twists: before });
});

test('each toggle shows one page of its picture at a time, and they turn', async ({ page }) => {
  await openMenu(page);
  await openSetup(page);
  const pictures = page.locator('#twists img[src]');
  await expect(pictures).toHaveCount(4);
  for (const source of await pictures.evaluateAll((images) => images.map(({ src }) => decodeURIComponent(src.slice(src.indexOf(',') + 1))))) {
    await page.setContent(source);
    const shown = await page.locator('body > svg').evaluate((book) => [0.01, 0.5, 1].map((seconds) => {
      book.pauseAnimations();
      book.setCurrentTime(seconds);
      return [...book.children].flatMap((leaf, index) => (getComputedStyle(leaf).display === 'none' ? [] : [index]));
    }));
    expect(shown).toEqual([[0], [5], [11]]);
  }
});

test('a game outlives a reload and a hand-over, and each mix has its own best', async ({ page }) => {
  const link = (twists) => `#size=8&seed=1&speed=turn&twists=${twists}`;
  const moves = movesToEat('--size 8 --seed 1 --twists portal,walls', 3);
  await openLink(page, link('portal,walls'));
  await steer(page, moves);
  const board = await gameOn(page).evaluate((element) => element.board());
  await reload(page);
  await expectGame(page, { moves, twists: ['portal', 'walls'] });
  expect(await gameOn(page).evaluate((element) => element.board())).toEqual(board);
  await button(page, 'Let the AI play').click();
  await expect.poll(() => statusOf(page)).toMatchObject({ role: 'handedOver', player: 'scout' });

  await openLink(page, link('walls'));
  await expect(figure(page, 'best')).toHaveText('0');
  await openLink(page, link('walls,portal'));
  await expect(figure(page, 'best')).toHaveText('3');
});

test('the stones on screen are those of the board after a jump in a game that runs', async ({ page, post }) => {
  const game = await post('<coil-snake twists="walls" size="10" seed="1" player="greedy" speed="0.1"></coil-snake>');
  const stones = () => game.evaluate((element) => {
    const canvas = element.shadowRoot.querySelector('.walls');
    const cells = Array.from({ length: 100 }, (_, cell) => [cell % 10, Math.floor(cell / 10)]);
    const isPainted = (place) => canvas.getContext('2d').getImageData(...place.map((at) => ((at + 0.5) * canvas.width) / 10), 1, 1).data[3] > 0;
    return { drawn: cells.filter(isPainted), real: element.board().walls };
  });
  await game.evaluate((element) => element.step(150));
  for (const [moves, count] of [[0, 0], [140, 9]]) {
    await game.evaluate(async (element, to) => {
      await element.seek(to);
      element.play();
    }, moves);
    await expect.poll(() => statusOf(page)).toMatchObject({ moves: moves + 1 });
    const { drawn, real } = await stones();
    expect([drawn, real.length]).toEqual([real, count]);
  }
});

test('a screen reader hears of a flip in a game that runs', async ({ page }) => {
  await openLink(page, '#twists=flip&seed=1&speed=0.1&level=......*.../....>>@.../........../..........');
  await press(page, 'U');
  await expect(gameOn(page).locator('[aria-live]').filter({ hasText: 'Head and tail swapped.' })).toContainText('Heading left.');
});

test('a challenge carries its twists, with a ghost', async ({ page }) => {
  await standIn(page);
  await withSettings(page, { name: 'Ann' });
  await openLink(page, '#size=8&seed=1&speed=turn&twists=portal,wings');
  await steer(page, movesToEat('--size 8 --seed 1 --twists portal,wings', 2));
  await crash(page);
  await button(page, 'Challenge a friend').click();
  await expect(page.locator('#daring .told')).toHaveText('Copied');
  const line = await page.evaluate(() => window.copied.at(-1));
  expect(line).toContain('Portal + Wings');

  await openLink(page, line.split(' ').at(-1));
  await expect(page.locator('#invite-text')).toContainText('Portal + Wings');
  await page.locator('#accept').click();
  await press(page, 'U');
  await expectGame(page, { moves: 'U', twists: ['portal', 'wings'] });
  await expect(page.locator('.hud .lead')).toBeVisible();
});

test('the element takes an attribute, and says what is wrong with one', async ({ page, post }) => {
  const game = await post(['wings, Flip', 'wing'].map((twists) => `<coil-snake twists="${twists}" size="8" seed="1" player="scout"></coil-snake>`).join(''));
  expect(await recordOf(game)).toMatchObject({ twists: ['flip', 'wings'] });
  await expect(gameOn(page).last()).toContainText('twist "wing" is unknown: use one of portal, flip, walls, wings');
});

test("the editor's boxes reach the level, its game and its solvers", async ({ page }) => {
  await page.goto('editor.html#size=6&seed=1&twists=walls');
  await expect(toggle(page, 'Walls')).toBeChecked();
  await toggle(page, 'Flip').check();
  await expect.poll(async () => Object.values(await stored(page, 'level')).map(({ design }) => design.twists)).toEqual(['flip,walls']);
  await button(page, 'Play').click();
  await expectGame(page, { twists: ['flip', 'walls'] });
});

test('a bot in the workshop sees the twists, the flights and a new wall', async ({ page }) => {
  await openWorkshop(page, '#level=>>@**../......./......./......./......./.......&seed=1');
  for (const name of ['Walls', 'Wings']) await toggle(page, name).check();
  await run(page, `function move({ twists, flights, walls }) {
  console.log(twists.join(), walls.length, flights.length);
  return 'R';
}`);
  await expect(page.locator('.card')).toContainText(/wall/i);
  await expect(logged(page).first()).toHaveText('walls,wings 0 2');
  await expect(logged(page).nth(2)).toHaveText('walls,wings 1 1');
});

test('no starter turns back into a portal', async ({ page }) => {
  await openWorkshop(page, '#size=6x6&seed=1&twists=portal,flip');
  for (const name of ['toward-food', 'shortest-route', 'tail-check']) {
    await page.locator('#bots').selectOption(`starter/${name}`);
    await button(page, 'Test').click();
    await expect(page.locator('#verdict')).toHaveText(new RegExp(`^${name} is number .* 0 failed`), { timeout: 60_000 });
  }
});

test('in the arena, solvers that cannot play a twist give way', async ({ page }) => {
  await page.goto('article.html#arena=greedy,planner&seed=1&size=8x8');
  await expect(page.locator('#race-link')).not.toHaveValue('');
  await toggle(page, 'Portal').check();
  await expect(page.locator('#race-link')).toHaveValue(/arena=greedy,scout&.*twists=portal/);
  await page.reload();
  await expect(toggle(page, 'Portal')).toBeChecked();
  await page.locator('#speed').selectOption({ index: 6 });
  await expect(page.locator('#track tbody tr').first()).toContainText('scout');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the card keeps the rules of four twists, half on the board', async ({ page }) => {
    await openLink(page, '#size=10&foods=2&twists=portal,flip,walls,wings&seed=5');
    await expect(page.getByText('Food flies.', { exact: true })).toBeVisible();
    await expect(page.locator('.card.waiting')).not.toHaveClass(/brief/);
  });

  test('a game that is watched, and a level on the path, name their twists', async ({ page }) => {
    await openLink(page, '#size=8&seed=1&twists=wings,portal&player=scout&t=9');
    await expect(page.locator('#caption')).toHaveText('Portal + Wings');
    expect((await page.locator('#caption').boundingBox()).height).toBeLessThan(30);
    await openMenu(page);
    await page.locator('#to-ladder').click();
    await expect(page.locator('#level-alleys small')).toHaveText('Flip');
  });
});

test.describe('on a small phone, in Chinese', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 }, locale: 'zh-CN' });

  test("the card gives up its twists' rules before it hides a food", async ({ page }) => {
    await openLink(page, '#size=10&foods=8&twists=portal,flip,walls,wings&seed=1');
    await expect(page.locator('.card.waiting.brief .aside')).toHaveCount(4);
    expect((await page.locator('.card').boundingBox()).height).toBeLessThan(70);
  });

  test('the toggles and their button share a row', async ({ page }) => {
    await page.goto('./');
    await openSetup(page);
    const boxes = await page.locator('#twists > :is(label, button)').evaluateAll((tiles) => tiles.map((tile) => tile.getBoundingClientRect().toJSON()));
    expect(boxes.map(({ top, right, width }) => [top, right <= 320, width >= 44])).toEqual(Array(5).fill([boxes[0].top, true, true]));
  });
});
