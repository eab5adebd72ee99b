// The article: that each moment shows what the prose says, and the arena.
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { coil, expect, frames, movesOf, recordOf, standIn, test } from './fixtures.js';

const PHONE = { width: 360, height: 700 };

const boardOf = (page, player) => page.locator(`#${player} coil-snake`);
const moment = (page, name) => page.getByRole('link', { name, exact: true });
const played = (player, size, seed) => JSON.parse(coil(['play', '--player', player, '--size', size, `--seed=${seed}`, '--json']));
const rowsOf = (diagram) => diagram.trim().split('\n').map((row) => row.trim());

/** Runs the arena's race to its end, at full speed. */
async function finish(page) {
  await expect(page.locator('#race-link')).not.toHaveValue('');
  await page.locator('#speed').selectOption({ index: 6 });
  await expect(page.locator('#toggle')).toHaveText(/Again|再赛一场/);
}

/** The position that a record ends in, as `coil replay` draws it. */
const diagramOf = (record) => rowsOf(coil(['replay', '-'], JSON.stringify(record))).filter((row) => /^[.*@<>^v ]+$/.test(row));

const CORNER = `
  . . . . . . . *
  . . . . . . . .
  . . @ < < < < <
  . . . . . . . ^
  . . . . . . . ^
  . . . . . . . ^
  . . > > > > > ^
  . . . . . . . .`;
const FIRST_FOOD = `
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . * . . . . .
  . . > > @ . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .`;

/**
 * Every link of the prose, by its words. `says` is the solver's sentence, `mealIn` the moves to its
 * next meal, and `runs` whether the link sets the game going. `then` is how the game ends.
 */
const MOMENTS = {
  greedy: {
    'finds its way round its own body': {
      says: 'Food is 14 steps away',
      mealIn: 14,
      shows: `
        . . . . @ < . .
        . > > > > ^ . .
        . ^ . . . . . .
        . ^ . . . . . .
        . ^ < < . . . .
        . . . . . . . .
        . . . . * . . .
        . . . . . . . .`,
    },
    'a food in the corner, seven steps away': { shows: CORNER, says: 'Food is 7 steps away', mealIn: 7 },
    'walls the snake in': {
      says: 'My body blocks every route',
      shows: `
        . * > > > > > @
        . . ^ . . . . .
        . . ^ < < < < <
        . . . . . . . ^
        . . . . . . . ^
        . . . . . . . ^
        . . . . . . . .
        . . . . . . . .`,
    },
    'the rest is brief': { runs: true, then: { outcome: 'crashed', moves: 81 + 5 + 1, length: 64 / 4 } },
  },
  lookahead: {
    'the very same corner': { shows: CORNER, says: 'eating it would cut me off from my tail', legend: 'trapped there' },
    'Two moves later': { at: { moves: 74 + 2 }, says: 'Food is 9 steps away and I can still reach my tail', mealIn: 9 },
    'fills the board in 656 moves': { at: { outcome: 'won', moves: 656 } },
    'in another game': { runs: true, at: { length: 62 }, says: /my tail/, then: { outcome: 'stalled', length: 62 } },
  },
  cycle: {
    'The first food is three steps away': { shows: FIRST_FOOD, says: 'Food is 59 steps along my cycle', mealIn: 59 },
    'a crowded board': { runs: true, longerThan: 32, then: { outcome: 'won' } },
    'the win takes 1,000 moves': { at: { outcome: 'won', moves: 1000 } },
  },
  shortcut: {
    'one jump skips 56 cells': { shows: FIRST_FOOD, says: 'I can skip 56 cells', mealIn: 3 },
    'at half full the jumping stops': { at: { length: 32 }, says: 'too full for a jump to pay' },
    'takes 566 moves': { at: { outcome: 'won', moves: 566 } },
  },
  loops: {
    'splices on tiles toward the food': { says: 'so I am splicing it onto my tour', legend: 'tiles' },
    'food one step away can take three': { says: "staying on this tile's ring", mealIn: 3 },
    'wins in 480 moves': { at: { outcome: 'won', moves: 480 } },
  },
  // The first needs a rival route, which its caption speaks of. The others hold whichever routes the planner picks.
  planner: {
    'the route that it picks in mid-game': { at: { outcome: 'playing' }, longerThan: 12, says: /rival/, legend: 'best rival' },
    'watch from the start': { runs: true, then: { outcome: 'won' } },
    'skip to the end': { at: { outcome: 'won' } },
  },
};

const summary = (record) => ({ ...record, moves: record.moves.length });

test.describe('the post', () => {
  for (const [player, moments] of Object.entries(MOMENTS)) {
    test(`each moment of ${player} shows what the prose says`, async ({ page }) => {
      await page.goto('article.html');
      // Playwright's own scrolling, if smooth, can carry a board off screen after the click.
      await page.addStyleTag({ content: ':root { scroll-behavior: auto !important }' });
      const board = boardOf(page, player);
      await expect(page.locator(`a[href="#${player}"]`)).toHaveText(Object.keys(moments));
      for (const [words, { shows, says, legend, at = {}, longerThan = 0, mealIn, runs, then }] of Object.entries(moments)) {
        await test.step(words, async () => {
          // The slowest speed leaves time to look at a moment that runs on.
          await board.evaluate((element) => element.setAttribute('speed', '1'));
          await moment(page, words).click();
          await expect(moment(page, words)).toHaveAttribute('aria-current', 'true');
          await expect(board.getByRole('button', { name: runs ? 'Pause' : 'Play', exact: true })).toBeVisible();
          const record = await recordOf(board);
          expect(summary(record)).toMatchObject(at);
          expect(record.length).toBeGreaterThan(longerThan);
          if (shows) expect(diagramOf(record)).toEqual(rowsOf(shows));
          if (says) await expect(board.locator('.sentence')).toContainText(says);
          if (legend) await expect(board.locator('.legend')).toContainText(legend);
          await expect(board).toBeInViewport();
          if (runs) await expect.poll(() => movesOf(board)).not.toBe(record.moves);
          if (mealIn) {
            const meal = await board.evaluate((element, moves) => new Promise((resolve) => {
              element.addEventListener('coil-eat', ({ detail }) => resolve(detail.move), { once: true });
              element.step(moves);
              resolve();
            }), mealIn);
            expect(meal).toBe(record.moves.length + mealIn);
          }
          if (then) {
            await board.evaluate((element) => element.seek(1e6));
            expect(summary(await recordOf(board))).toMatchObject(then);
          }
        });
      }
    });
  }

  test('each small figure shows what its caption and its paragraph say', async ({ page }) => {
    await page.goto('article.html');
    const figure = (id) => boardOf(page, id);
    const play = (id, moves) => figure(id).evaluate(async (board, count) => {
      await board.ready;
      const before = board.status();
      board.step(count - 1);
      const early = board.status().score - before.score;
      board.step();
      return { early, meals: board.status().score - before.score };
    }, moves);
    const mealAtTheEnd = { early: 0, meals: 1 };
    const sentence = async (id) => {
      await figure(id).evaluate((board) => (board.view = 'board sentence'));
      await figure(id).scrollIntoViewIfNeeded();
      return figure(id).locator('.sentence');
    };

    for (const name of ['bfs', 'dfs', 'astar']) {
      const [cells, steps] = (await page.locator(`#${name} figcaption`).textContent()).match(/\d+/g).map(Number);
      await figure(name).scrollIntoViewIfNeeded();
      await expect(figure(name).getByRole('slider')).toHaveAttribute('max', `${cells}`);
      await expect(await sentence(name)).toContainText(`${steps} steps`);
    }
    await figure('trap').evaluate((board) => (board.pause(), board.seek(0)));
    expect(diagramOf(await recordOf(figure('trap')))).toEqual(rowsOf(CORNER));
    expect(await play('trap', 7)).toEqual(mealAtTheEnd);
    expect(await figure('trap').evaluate((board) => (board.seek(1000), board.record().outcome))).toBe('crashed');
    await expect(await sentence('refused')).toContainText('cut me off from my tail');
    await expect(await sentence('accepted')).toContainText('can still reach my tail');
    await expect(await sentence('rivals')).toContainText(/taking 12 steps.*only 8/);
    await expect(await sentence('territory')).toContainText('first to 34 cells, against 15');
    await figure('forced').evaluate((board) => board.ready.then(() => (board.removeAttribute('autoplay'), board.pause(), board.seek(0))));
    await expect(await sentence('forced')).toContainText('proved that I can win within 7 turns');
    expect(await figure('forced').evaluate((board) => (board.step(7), board.record()))).toMatchObject({ winner: 0, lengths: [4, 8] });
    // The solver takes the way that the arrow draws.
    expect(await figure('splice').evaluate((board) => (board.step(3), board.record().moves))).toBe('RRD');
    // The game itself circles the cell that its tour leaves out.
    await figure('spare').evaluate((board) => (board.view = 'board legend'));
    await figure('spare').scrollIntoViewIfNeeded();
    await expect(figure('spare').locator('.legend li')).toHaveText(['tour (cycle)', 'left out of the tour']);
    await expect(figure('spare')).not.toHaveAttribute('marks');
    await figure('order').evaluate((board) => (board.view = 'board legend'));
    await figure('order').scrollIntoViewIfNeeded();
    await expect(figure('order').locator('.legend li')).toHaveText(['tour (cycle)', /order of the tour/]);
    const race = page.locator('#three coil-race');
    await race.evaluate((element) => (element.speed = 'max'));
    await race.scrollIntoViewIfNeeded();
    await expect(race.locator('tbody tr:visible')).toHaveText([/planner/, /shortcut64566/, /cycle641,000/]);
    await expect(page.locator('article').getByRole('alert')).toHaveCount(0);
  });

  test('it ends at the workshop and the editor', async ({ page, request }) => {
    await page.goto('article.html');
    for (const name of ['The workshop', 'the editor']) expect((await request.get(await moment(page, name).getAttribute('href'))).ok()).toBe(true);
  });

  test('no moment goes unchecked, and each board opens on its first', async ({ page }) => {
    await page.goto('article.html');
    await expect(page.locator('[data-moment]')).toHaveText(Object.values(MOMENTS).flatMap(Object.keys));
    await expect(page.locator('a[aria-current]')).toHaveText(Object.values(MOMENTS).map((moments) => Object.keys(moments)[0]));
    await boardOf(page, 'lookahead').evaluate((element) => element.ready);
    expect(diagramOf(await recordOf(boardOf(page, 'lookahead')))).toEqual(rowsOf(CORNER));
  });

  test('a link still works after the reader has taken the game over and hidden its thinking', async ({ page }) => {
    await page.goto('article.html');
    const board = boardOf(page, 'greedy');
    await board.scrollIntoViewIfNeeded();
    await board.getByRole('button', { name: 'Show the thinking' }).click();
    await board.getByRole('button', { name: 'Take over' }).click();
    await expect(page.locator('a[href="#greedy"][aria-current]')).toHaveCount(0);
    await moment(page, 'a food in the corner, seven steps away').click();
    await expect(board.locator('.sentence')).toContainText('Food is 7 steps away');
    expect(diagramOf(await recordOf(board))).toEqual(rowsOf(CORNER));
  });

  test("a speed that the reader chose earlier does not spoil a later link's moment", async ({ page }) => {
    await page.goto('article.html');
    const speed = boardOf(page, 'cycle').getByRole('combobox', { name: 'Speed' });
    await speed.scrollIntoViewIfNeeded();
    await speed.selectOption('max');
    await moment(page, 'a crowded board').click();
    await expect(speed.locator(':checked')).toHaveText('5/s');
    expect(await recordOf(boardOf(page, 'cycle'))).toMatchObject({ outcome: 'playing' });
  });

  test('on a phone a link, its board and the sentence are on screen together', async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto('article.html');
    await moment(page, 'the very same corner').click();
    const board = boardOf(page, 'lookahead');
    for (const part of [board.locator('.board'), board.locator('.sentence'), moment(page, 'the very same corner')]) {
      await expect(part).toBeInViewport({ ratio: 0.95 });
    }
  });

  test('the game links to the arena, and the arena links back', async ({ page, site }) => {
    await page.goto('./');
    await page.getByRole('button', { name: 'More' }).click();
    await page.locator('a[href="article.html#arena"]').click();
    await expect(page.getByRole('button', { name: 'Start', exact: true })).toBeInViewport();
    await page.getByRole('link', { name: 'Play Coil yourself' }).click();
    await expect(page).toHaveURL(site.url);
  });
});

test.describe('the arena', () => {
  const SLOW_RACE = 'article.html#arena=cycle,loops&seed=1&size=128x128';
  const lanes = (page) => page.locator('#track coil-snake');
  const records = (page) => lanes(page).evaluateAll((boards) => boards.map((board) => board.record()));
  const movesMade = async (page) => (await records(page))[0].moves.length;
  const standings = (page) => page.locator('#track tbody tr:not(.vacant)').evaluateAll((rows) => (
    rows.map((row) => [...row.cells].map((cell) => cell.textContent))
  ));
  const field = (page, name) => page.locator('#arena :is(select, input)').and(page.getByLabel(name));
  const toggle = (page) => page.locator('#toggle');
  const link = (page) => page.locator('#race-link');
  const expectRace = (page, hash, mode = 'classic') => (
    expect.poll(async () => (await link(page).inputValue()).replace(/^[^#]*/, '')).toBe(`${hash}&mode=${mode}`)
  );

  async function expectStill(page) {
    await frames(page);
    const before = await movesMade(page);
    await frames(page, 20);
    expect(await movesMade(page)).toBe(before);
  }

  test('a race plays the games that the command plays, and ranks and charts them', async ({ page }) => {
    const players = ['greedy', 'layered', 'cycle', 'loops'];
    await page.goto(`article.html#arena=${players}&seed=110&size=8x8`);
    await finish(page);
    expect((await records(page)).map(({ moves }) => moves)).toEqual(players.map((player) => played(player, '8x8', 110).moves));
    const table = [
      ['1', 'loops', '64', '480', 'filled'],
      ['2', 'cycle', '64', '1,000', 'filled'],
      ['3', 'layered', '62', '2,003', 'stalled'],
      ['4', 'greedy', '16', '87', 'crashed'],
    ];
    expect(await standings(page)).toEqual(table);
    await expect(page.locator('#track .verdict')).toHaveText('loops won, in 480 moves.');

    await expect(page.locator('#chart .moves text')).toHaveText(['1,500', '3,000']);
    const lines = await page.locator('#chart polyline').evaluateAll((all) => all.map((line) => {
      const { x, y } = [...line.points].at(-1);
      return { end: [Math.round(30 * x), Math.round(0.64 * (100 - y))], dashes: getComputedStyle(line).strokeDasharray };
    }));
    expect(lines.map(({ end }) => end)).toEqual([[87, 16], [2003, 62], [1000, 64], [480, 64]]);
    expect(new Set(lines.map(({ dashes }) => dashes)).size).toBe(4);

    await page.locator('#speed').selectOption('5');
    await toggle(page).click();
    await expect(page.locator('#track .verdict')).toBeEmpty();
    await finish(page);
    expect(await standings(page)).toEqual(table);
  });

  test('it says when nobody wins, and when it is a tie', async ({ page }) => {
    await page.goto('article.html#arena=greedy,layered&seed=110&size=8x8');
    await finish(page);
    await expect(page.locator('#track .verdict')).toHaveText('Nobody filled the board.');
    await expect(page.locator('#aside')).toBeEmpty();
    await page.goto('article.html#arena=greedy,layered&seed=110&size=8x8&mode=invincible');
    await expect(page.locator('#track .verdict')).toContainText('A tie');
    await expect(page.locator('#aside')).toContainText('all go straight for the food');
    expect((await standings(page)).map(([place]) => place)).toEqual(['1', '1']);
  });

  test('a level and a goal race from a link or from the list, and a mode that the level refuses is undone', async ({ page }) => {
    const level = ['##......', '##......', '.>>@....', '........'];
    await page.goto(`article.html#arena=lookahead,loops&seed=1&level=${encodeURIComponent(level.join('\n'))}&goal=12`);
    await finish(page);
    expect(await records(page)).toMatchObject(Array(2).fill({ level, goal: 12, length: 12, outcome: 'won' }));
    expect((await standings(page)).map((row) => row.at(-1))).toEqual(['done', 'done']);
    await expect(page.locator('#aside')).toHaveText('The goal here is a length of 12.');
    await page.reload();
    await expect(link(page)).toHaveValue(/&level=.*&goal=12&/);
    await field(page, 'Mode').selectOption('Invincible');
    await expect(page.locator('#notice')).toContainText('wall');
    await expect(field(page, 'Mode')).toHaveValue('classic');

    const [{ name, rows }] = JSON.parse(readFileSync('levels/ladder.json', 'utf8'));
    await field(page, 'Board').selectOption(await page.locator('#board optgroup option').first().getAttribute('value'));
    await expect.poll(() => records(page)).toMatchObject(Array(2).fill({ level: rows, seed: name }));
    await expect(page.locator('#board optgroup :checked')).toHaveCount(1);
    await field(page, 'Board').selectOption('8×8');
    await expectRace(page, `#arena=lookahead,loops&seed=${name}&size=8x8`);
  });

  test('after a failed download, Start runs the race that was asked for', async ({ page, errors }) => {
    // The connection is back right after a download's last try. The race must still wait to be started.
    await page.route('**/*.wasm', (route) => route.abort(), { times: 3 });
    await page.goto('article.html#arena=cycle,loops&seed=1&size=4');
    await expect(page.locator('#notice')).toContainText('press Start');
    await frames(page, 30);
    await expect(toggle(page)).toHaveText('Start');
    await toggle(page).click();
    await finish(page);
    await expect(page.locator('#track .verdict')).toContainText('won');
    await expectRace(page, '#arena=cycle,loops&seed=1&size=4x4');
    expect(errors.splice(0).filter((error) => !/ERR_FAILED/.test(error))).toEqual([]);
  });

  test('the fields choose the race, which keeps in lockstep and pauses', async ({ page }) => {
    await page.goto('article.html#arena');
    await expect(lanes(page)).toHaveCount(4);
    await field(page, 'Solver 4').selectOption('nobody');
    await field(page, 'Solver 1').selectOption('planner');
    await expect(field(page, 'Solver 2').locator('option:disabled')).toHaveText(['loops', 'planner']);
    await field(page, 'Board').selectOption('48×48');
    await field(page, 'Mode').selectOption('Through walls');
    await field(page, 'Seed').fill('7');
    await toggle(page).click();
    await expectRace(page, '#arena=planner,cycle,loops&seed=7&size=48x48', 'wrap');
    await expect.poll(() => movesMade(page)).toBeGreaterThan(50);
    const games = (await records(page)).map(({ moves, seed, width, mode }) => [moves.length, seed, width, mode]);
    expect(games).toEqual(Array(3).fill([games[0][0], '7', 48, 'wrap']));
    await toggle(page).click();
    await expect(toggle(page)).toHaveText('Resume');
    await expectStill(page);

    const seeds = new Set(['7']);
    for (const count of [2, 3]) {
      await page.getByRole('button', { name: 'New seed' }).click();
      await expect.poll(async () => seeds.add(await field(page, 'Seed').inputValue()).size).toBe(count);
    }
  });

  test('the copied link runs the same race, and its seed stays text', async ({ page, context }) => {
    const seed = '<img src=x onerror=alert(1)> &size=4 #蛇 100%.';
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto('article.html#arena=shortcut,planner&seed=1&size=7x5');
    await expectRace(page, '#arena=shortcut,planner&seed=1&size=7x5');
    await field(page, 'Seed').fill(seed);
    await field(page, 'Seed').press('Enter');
    await expect(link(page)).toHaveValue(/img/);
    await finish(page);
    await page.getByRole('button', { name: 'Copy' }).click();
    await expect(page.locator('#copy-status')).toHaveText('Copied.');

    const other = await context.newPage();
    await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await finish(other);
    expect(await records(other)).toEqual(await records(page));
    expect((await records(other))[0]).toMatchObject({ seed, width: 7, height: 5 });
    await expect(field(other, 'Seed')).toHaveValue(seed);
    await expect(other.locator('#arena img')).toHaveCount(0);
  });

  test('where the clipboard is refused, the link is selected', async ({ page }) => {
    await standIn(page, { clipboard: 'NotAllowedError' });
    await page.goto('article.html#arena');
    await expect(link(page)).toHaveValue(/#arena=/);
    await page.getByRole('button', { name: 'Copy' }).click();
    await expect(page.locator('#copy-status')).toContainText('refused');
    expect(await link(page).evaluate((input) => input.value.slice(input.selectionStart, input.selectionEnd))).toBe(await link(page).inputValue());
  });

  test('a link entered in the open page runs, also a second time, and Back works', async ({ page }) => {
    const [first, second] = ['#arena=cycle,loops&seed=1&size=6x6', '#arena=loops,greedy,planner&seed=2&size=30x30'];
    await page.goto(`article.html${first}`);
    await expectRace(page, first);
    await page.goto(`article.html${second}`);
    await expectRace(page, second);
    await page.goBack();
    await expectRace(page, first);
    for (let times = 0; times < 2; times++) {
      await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
      await page.goto(`article.html${second}`);
      await expectRace(page, second);
      await expect(toggle(page)).toBeInViewport();
      await page.locator('#speed').selectOption('20');
      await expect(toggle(page)).toHaveText('Pause');
      await toggle(page).click();
    }
  });

  test('a pasted link is read as it really arrives', async ({ page, site }) => {
    await page.goto('article.html');
    const address = `${site.url}article.html`;
    const arrivals = [
      (seed) => `Race me (${address}#Arena=cycle,loops&amp;seed=${seed}&amp;size=6x6).`,
      (seed) => `${address}#${encodeURIComponent(`arena=cycle,loops&seed=${seed}&size=6`)}`,
    ];
    for (const [seed, arrival] of arrivals.entries()) {
      await page.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', text);
        document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      }, arrival(seed));
      await expectRace(page, `#arena=cycle,loops&seed=${seed}&size=6x6`);
    }
  });

  test('a bad value is named, and leaves the race as it was', async ({ page }) => {
    const faults = {
      'cycle,<b>old</b>x': 'solver "<b>old</b>x" is unknown: use one of greedy, layered,',
      '': 'arena "" is not allowed',
      [`cycle,loops&seed=${'x'.repeat(201)}&size=8`]: 'seed is 201 bytes long',
    };
    for (const [value, message] of Object.entries(faults)) {
      await page.goto(`article.html#arena=${value}`);
      await expect(page.locator('#notice')).toContainText(message);
      await expect(page.locator('#notice')).toBeInViewport();
      await expectRace(page, '#arena=lookahead,cycle,loops,planner&seed=1&size=10x10');
      await page.locator('#notice button').click();
      await expect(page.locator('#notice')).toBeHidden();
    }
  });

  test('nothing works while off screen or hidden', async ({ page }) => {
    await page.addInitScript(() => {
      const request = requestAnimationFrame;
      window.asked = 0;
      window.nextFrame = () => new Promise((resolve) => request(resolve));
      window.requestAnimationFrame = (callback) => (window.asked++, request(callback));
    });
    const framesAsked = () => page.evaluate(async () => {
      const before = window.asked;
      for (let frame = 0; frame < 15; frame++) await window.nextFrame();
      return window.asked - before;
    });
    const setHidden = (value) => page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
    const leaving = [
      [() => boardOf(page, 'cycle').scrollIntoViewIfNeeded(), () => page.locator('#track').scrollIntoViewIfNeeded()],
      [() => setHidden(true), () => setHidden(false)],
    ];
    await page.goto(SLOW_RACE);
    await expect(toggle(page)).toHaveText('Pause');
    await page.locator('#speed').selectOption('200');
    for (const [leave, comeBack] of leaving) {
      await leave();
      await expect.poll(framesAsked).toBe(0);
      const before = await movesMade(page);
      await comeBack();
      await expect.poll(() => movesMade(page)).toBeGreaterThan(before);
    }
  });

  test('under reduced motion nothing moves until it is asked to', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('article.html');
    const opening = page.locator('.opening coil-snake');
    await opening.evaluate((element) => element.ready);
    await frames(page, 20);
    expect(await movesOf(opening)).toBe('');
    await page.goto(SLOW_RACE);
    await expect(lanes(page)).toHaveCount(2);
    await frames(page, 20);
    expect(await movesMade(page)).toBe(0);
    await page.getByRole('button', { name: 'Start', exact: true }).click();
    await expect.poll(() => movesMade(page)).toBeGreaterThan(0);
  });

  test('a bot from the workshop races in lockstep, and its fault ends only its own lane', async ({ page }) => {
    const sources = {
      lazy: 'function move(board) { return board.move < 8 ? "DLUR"[board.move % 4] : "U"; }',
      broken: 'function move(board) { if (board.move === 1) throw new Error("no idea"); return "R"; }',
    };
    await page.addInitScript((all) => {
      if (window !== top) return;
      for (const [name, source] of Object.entries(all)) localStorage[`coil.v2.bot.${name}`] = JSON.stringify({ source });
      // A lane's events stop at the race, so this listens on their way in.
      addEventListener('coil-end', (event) => {
        const [lazy, , cycle] = document.querySelector('#track coil-race').shadowRoot.querySelectorAll('coil-snake');
        if (event.composedPath()[0] === lazy) window.movesAtCrash = [lazy, cycle].map((board) => board.status().moves);
      }, true);
    }, sources);
    await page.goto('article.html#arena=lazy,broken,cycle&seed=1&size=4');
    await expect(page.locator('#notice')).toContainText('no idea');
    await expect(page.locator('#only-here')).toBeVisible();
    await expect.poll(() => page.evaluate(() => window.movesAtCrash)).toEqual([11, 11]);
    await finish(page);
    expect(Object.fromEntries((await standings(page)).map((row) => [row[1], row[4]]))).toEqual({ cycle: 'filled', lazy: 'crashed', broken: 'failed' });
    await expect(field(page, 'Solver 4').locator('option', { hasText: 'lazy' })).toBeDisabled();
  });
});

test('after a failed download, a figure opens at the moment that its marked link names', async ({ page, errors }) => {
  await page.route('**/*.wasm', (route) => route.abort());
  await page.goto('article.html#greedy');
  const retry = boardOf(page, 'greedy').getByRole('button', { name: 'Try again' });
  await expect(retry).toBeVisible();
  await page.unrouteAll();
  await retry.click();
  await expect.poll(() => boardOf(page, 'greedy').evaluate((board) => board.ready.then(() => board.status().moves, () => 0))).toBe(48);
  expect(errors.splice(0).filter((error) => !/ERR_FAILED/.test(error))).toEqual([]);
});

test('the whole article speaks the language chosen on the game page, with the same links, and can switch it', async ({ page }) => {
  const links = () => page.locator('article a').evaluateAll((all) => all.map(({ href, dataset }) => href + dataset.moment));
  await page.goto('./');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: '中文' }).click();
  await page.goto('article.html#arena=cycle,loops&seed=110&size=4');
  await finish(page);
  await expect(page.locator('#track .verdict')).toContainText('获胜');
  await expect(page).toHaveTitle(/贪吃蛇/);
  const texts = await page.locator('[data-prose]').allTextContents();
  expect(texts.filter((text) => !/\p{Script=Han}/u.test(text) || /[_`[\]]/.test(text))).toEqual([]);
  await moment(page, '蛇被自己围住了').click();
  await expect(boardOf(page, 'greedy').locator('.sentence')).toContainText('身体');
  const chinese = await links();
  await page.getByRole('button', { name: 'English' }).click();
  await expect(page).toHaveTitle(/How a snake/);
  await expect(page.getByRole('button', { name: '中文' })).toBeAttached();
  expect(await links()).toEqual(chinese);
});

for (const [screen, viewport] of Object.entries({ desktop: { width: 1280, height: 800 }, phone: PHONE })) {
  test(`on a ${screen} nothing shifts or overflows, however late the scripts come`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const boxes = () => page.locator('article > *').evaluateAll((nodes) => nodes.map(({ offsetTop, offsetHeight }) => [offsetTop, offsetHeight]));
    let letScriptsCome;
    const delay = new Promise((resolve) => (letScriptsCome = resolve));
    await page.route('**/*.js', (route) => delay.then(() => route.continue()));
    await page.goto('article.html', { waitUntil: 'commit' });
    await expect(page.locator('.opening')).toHaveCSS('margin-left', '0px');
    await expect(page.locator('.back')).toBeAttached();
    const before = await boxes();
    letScriptsCome();
    await expect(page.locator('.opening .board')).toBeVisible();
    await page.goto('article.html#arena=greedy,cycle,loops&seed=110&size=8x8');
    await page.locator('#speed').selectOption('200');
    await page.locator('#track table').scrollIntoViewIfNeeded();
    await expect(page.locator('#toggle')).toHaveText('Again');
    expect(await boxes()).toEqual(before);
    const shifted = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
    expect(shifted).toBeLessThan(0.01);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  });

  const colorScheme = screen === 'phone' ? 'dark' : 'light';
  test(`axe finds nothing serious on a ${colorScheme} ${screen}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.goto('article.html');
    // A board fills in its labels when it is first seen.
    for (const board of await page.locator('article coil-snake').all()) {
      await board.scrollIntoViewIfNeeded();
      await expect(board.locator('.board')).toBeVisible();
    }
    await page.goto('article.html#arena=greedy,loops,planner&seed=1&size=4x4');
    await finish(page);
    await page.goto('article.html#arena=nobody');
    await expect(page.locator('#notice')).toBeVisible();
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(serious.map(({ id, nodes }) => [id, nodes.map(({ target }) => target)])).toEqual([]);
  });
}

/** The words in the arena that are cut short, or that come within four pixels of the next cell's. */
const crowdedWords = (page) => page.evaluate(() => {
  const boxOf = (node) => {
    const range = new Range();
    range.selectNodeContents(node.lastElementChild ?? node);
    return range.getBoundingClientRect();
  };
  const cells = [...document.querySelector('#track coil-race').shadowRoot.querySelectorAll('th + th, td')].filter((cell) => (
    cell.scrollWidth > cell.clientWidth || (cell.nextElementSibling && boxOf(cell).right + 4 > boxOf(cell.nextElementSibling).left)
  ));
  const lists = [...document.querySelectorAll('#arena select')].filter((list) => {
    const room = list.offsetWidth;
    list.style.cssText = 'field-sizing: content; width: max-content';
    const needed = list.offsetWidth;
    list.style.cssText = '';
    return needed > room;
  });
  return [...cells, ...lists.map((list) => list.selectedOptions[0])].map(({ textContent }) => textContent);
});

for (const locale of ['en', 'zh-CN']) {
  test.describe(`on a small phone in ${locale}`, () => {
    test.use({ locale });

    test('nothing is cut, runs together or scrolls sideways', async ({ page }) => {
      await page.goto('article.html#arena=lookahead,greedy,shortcut,cycle&seed=1&size=8&mode=wrap');
      await page.locator('#speed').selectOption('5000');
      await expect(page.locator('#toggle')).toHaveText(/Again|再赛一场/);
      // The widest figures that the arena's own list of sizes can give.
      await page.locator('#track tbody tr').evaluateAll((rows) => rows.forEach(({ cells }) => {
        [cells[2].firstChild.textContent, cells[3].firstChild.textContent] = ['2,304', '1,388,888'];
      }));
      for (const [width, height] of [[320, 568], [568, 320]]) {
        await page.setViewportSize({ width, height });
        expect(await crowdedWords(page)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
        await page.locator('#track .lanes').evaluate((lanes) => lanes.scrollIntoView({ behavior: 'instant', block: 'center' }));
        await expect(page.locator('#track .lanes')).toBeInViewport({ ratio: 1 });
        await page.locator('a[href="#lookahead"]').first().click();
        for (const part of ['.board', '.sentence']) await expect(boardOf(page, 'lookahead').locator(part)).toBeInViewport({ ratio: 0.95 });
      }
    });
  });
}

test('a seed that the arena refuses stays in its field, and no other race starts', async ({ page }) => {
  const [seed, long] = [page.locator('#arena #seed'), 'x'.repeat(201)];
  await page.goto('article.html');
  await expect(seed).toHaveValue('1');
  await seed.fill(long);
  for (const start of [() => seed.press('Enter'), () => page.locator('#toggle').click()]) {
    await start();
    await expect(page.locator('#notice')).toContainText('201 bytes');
    await expect(seed).toHaveValue(long);
    await expect(page.locator('#toggle')).toHaveText('Start');
    await page.locator('#dismiss').click();
  }
});
