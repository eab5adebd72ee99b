// <coil-race> in a post and in a frame. The arena's tests cover what it adds to that.
import { defer } from '../../www/base/scheduler.js';
import { blogPost, coil, expect, frames, test } from './fixtures.js';

const statusOf = (race) => race.evaluate((element) => element.ready.then(() => element.status()));
const movesOf = async (race) => (await statusOf(race)).racers.map(({ moves }) => moves);

async function open(page, site, body) {
  site.pages['/post.html'] = blogPost('coil.js', body);
  await page.goto('post.html');
  return page.locator('coil-race');
}

test('its boards keep to one clock, play the games that the command plays, and end in standings', async ({ page, site }) => {
  const players = ['cycle', 'shortcut', 'planner'];
  const race = await open(page, site, `<coil-race players="${players}" size="6" seed="1" speed="200"></coil-race>`);
  const { gaps, ends, last } = await race.evaluate((element) => new Promise((resolve) => {
    const seen = { gaps: new Set(), ends: 0 };
    document.addEventListener('coil-end', () => seen.ends++);
    element.addEventListener('coil-change', () => {
      const moves = element.status().racers.filter(({ state }) => state === 'playing').map((racer) => racer.moves);
      if (moves.length > 0) seen.gaps.add(Math.max(...moves) - Math.min(...moves));
    });
    element.addEventListener('coil-finish', ({ detail }) => resolve({ gaps: [...seen.gaps], ends: seen.ends, last: detail }));
    element.play();
  }));
  expect([gaps, ends]).toEqual([[0], 0]);
  const counts = players.map((name) => [name, JSON.parse(coil(['play', '--player', name, '--size', '6', '--seed', '1', '--json'])).moves.length]).sort((a, b) => a[1] - b[1]);
  expect(last.racers.map(({ name, moves }) => [name, moves])).toEqual(counts);
  await expect(race.locator('.verdict')).toHaveText(`${counts[0][0]} won, in ${counts[0][1]} moves.`);
  await expect(race.locator('tbody tr:visible td:nth-child(2)')).toHaveText(counts.map(([name]) => name));
});

test('its buttons play, pause and go back, and it waits under reduced motion', async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const race = await open(page, site, '<coil-race players="cycle,loops" size="30" autoplay></coil-race>');
  expect((await statusOf(race)).phase).toBe('idle');
  await race.getByRole('button', { name: 'Play' }).click();
  await expect.poll(async () => (await movesOf(race))[0]).toBeGreaterThan(0);
  await race.getByRole('button', { name: 'Pause' }).click();
  const paused = await movesOf(race);
  await frames(page);
  expect(await movesOf(race)).toEqual(paused);
  const { seed } = await statusOf(race);
  await race.getByRole('button', { name: 'Back to the start' }).click();
  expect([await movesOf(race), (await statusOf(race)).seed]).toEqual([[0, 0], seed]);
  const again = await race.evaluate((element) => {
    element.restart();
    return element.status();
  });
  expect(again.seed).not.toBe(seed);
});

test('attributes set while it opens count, and a fault of every lane is told once', async ({ page, site }) => {
  const race = await open(page, site, '<coil-race players="cycle,loops" size="6"></coil-race>');
  await statusOf(race);
  await race.evaluate((element) => {
    element.restart();
    Object.assign(element, { autoplay: true, speed: 'max' });
  });
  await expect(race.locator('.verdict')).toContainText(/won|tie/);
  await race.evaluate((element) => {
    element.addEventListener('coil-error', () => (window.faults = (window.faults ?? 0) + 1));
    element.overlay = 'route tils';
  });
  await expect(race.getByRole('alert')).toContainText('"tils"');
  expect(await page.evaluate(() => window.faults)).toBe(1);
});

test('a bot races once it is defined, however slowly it answers', async ({ page, site }) => {
  const race = await open(page, site, '<coil-race players="slow, cycle" size="4" seed="1" autoplay></coil-race>');
  await expect(race.getByRole('alert')).toContainText('solver "slow" is unknown');
  await page.evaluate(async () => {
    const { defineSolver } = await import('./coil.js');
    defineSolver('slow', () => (board) => new Promise(requestAnimationFrame).then(() => (board.move < 8 ? 'DLUR'[board.move % 4] : 'U')));
  });
  await expect(race.locator('.verdict')).toContainText('cycle won');
  await expect(race.getByRole('row', { name: 'slow' })).toContainText('crashed');
  await expect(race.getByRole('alert')).toBeHidden();
});

test('it holds its height while the wasm comes, and a bad change leaves the race as it was', async ({ page, site }) => {
  const { promise, resolve } = defer();
  await page.route('**/*.wasm', (route) => promise.then(() => route.continue()));
  const race = await open(page, site, '<coil-race players="cycle,loops,greedy" size="12x8" style="width:500px"></coil-race>');
  await expect(race.getByText('greedy')).toBeVisible();
  const before = await race.boundingBox();
  resolve();
  await expect(race.locator('.board:visible')).toHaveCount(3);
  expect(await race.boundingBox()).toEqual(before);
  await race.evaluate((element) => (element.players = 'cycle'));
  await expect(race.getByRole('alert')).toContainText('players "cycle" is not allowed');
  await expect(race.locator('.board:visible')).toHaveCount(3);
  await race.evaluate((element) => (element.players = 'bfs dfs'));
  await expect(race.locator('.board:visible')).toHaveCount(2);
});

test('a click on its poster starts it, and the way back outlasts a bad change and keeps the focus', async ({ page, site }) => {
  const race = await open(page, site, '<coil-race players="cycle,loops" size="30"><svg slot="poster"></svg></coil-race>');
  await race.locator('.postered').waitFor();
  await race.locator('[slot=poster]').click();
  await expect.poll(async () => (await movesOf(race))[0]).toBeGreaterThan(0);
  await race.evaluate((element) => (element.size = '3'));
  await expect(race.getByRole('alert')).toBeVisible();
  await race.getByRole('button', { name: 'Back to the start' }).press('Enter');
  await expect(race.getByRole('button', { name: 'Play' })).toBeFocused();
  expect(await movesOf(race)).toEqual([0, 0]);
});

test('a frame shows the race that its address names, whole', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 420 });
  await page.goto('embed.html#arena=cycle,loops,greedy,planner&size=4&seed=1&autoplay');
  await expect(page.locator('.verdict')).toContainText(/won|tie/);
  await expect(page.getByRole('table')).toBeInViewport({ ratio: 1 });
});
