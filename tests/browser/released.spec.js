// What pages, links and stored profiles rely on. A change that fails here breaks someone.
// So these tests use only the public interface, roles and visible words, and share no helper that knows more.
import { readFileSync } from 'node:fs';
import { expect, frames, movesOf, recordOf, test } from './fixtures.js';

/** Written by 0.1.0 as it was played: its `storage`, one open `tab`, and the `bests` and `games` that it showed. */
const PROFILE = JSON.parse(readFileSync('tests/fixtures/released-profile.json', 'utf8'));
const REPLAY = '#v=1&size=4x4&mode=classic&foods=1&seed=7&player=human&moves=BAAAhA08016423';
const REPLAYED = { width: 4, height: 4, mode: 'classic', foods: 1, seed: '7', moves: 'RULL', outcome: 'playing' };

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const speedOn = (scope) => scope.getByRole('combobox', { name: 'Speed' }).locator(':checked');
const thinkingOn = (scope) => scope.getByRole('button', { name: 'Show the thinking' });
const paramsOf = (link) => Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1)));

const set = (game, attributes) => game.evaluate((element, all) => {
  for (const [name, value] of Object.entries(all)) element.setAttribute(name, value);
  return element.ready;
}, attributes);

/** Waits until the element shows a game with these fields. */
const expectGame = (game, fields) => expect.poll(() => recordOf(game).catch(() => ({}))).toMatchObject(fields);

async function expectMoving(game) {
  const before = await movesOf(game);
  await expect.poll(() => movesOf(game)).not.toBe(before);
}

async function expectStill(page, game) {
  const before = await movesOf(game);
  await frames(page, 20);
  expect(await movesOf(game)).toBe(before);
}

/** The element's pixels on screen: the share that are close to magenta, and their mean brightness from 0 to 1. */
async function lookAt(page, game) {
  return page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    let [magenta, brightness] = [0, 0];
    for (let at = 0; at < data.length; at += 4) {
      magenta += Math.min(data[at], data[at + 2]) - data[at + 1] > 150;
      brightness += data[at + 1] / 255;
    }
    return { magenta: magenta / (data.length / 4), brightness: brightness / (data.length / 4) };
  }, (await game.screenshot()).toString('base64'));
}

test.describe('the element', () => {
  test('exports its class and the solvers', async ({ page, post }) => {
    await post('<coil-snake></coil-snake>');
    const { defined, english, chinese } = await page.evaluate(async () => {
      const { CoilSnake, solvers } = await import('./coil.js');
      const defined = document.querySelector('coil-snake') instanceof CoilSnake && new CoilSnake().localName;
      return { defined, english: await solvers('en'), chinese: await solvers('zh-CN') };
    });
    const names = ['greedy', 'cycle', 'lookahead', 'shortcut', 'layered', 'loops', 'planner'];
    expect(defined).toBe('coil-snake');
    for (const [list, letters] of [[english, /^\P{Script=Han}+$/u], [chinese, /\p{Script=Han}/u]]) {
      for (const name of names) expect(list.find((solver) => solver.name === name).summary).toMatch(letters);
    }
  });

  test('attributes choose the game, and a link wins over them', async ({ post }) => {
    const game = await post('<coil-snake></coil-snake>');
    const seedLink = async () => paramsOf(await game.evaluate((element) => element.seedLink()));
    expect(await recordOf(game)).toMatchObject({ width: 20, height: 20, mode: 'classic', foods: 1, moves: '', length: 3, outcome: 'playing' });
    expect(await seedLink()).toMatchObject({ player: 'human' });
    await set(game, { size: '9x5', mode: 'wrap', foods: 3, seed: 'a b', player: 'planner', effort: 'deep' });
    expect(await seedLink()).toMatchObject({ size: '9x5', mode: 'wrap', foods: '3', seed: 'a b', player: 'planner', effort: 'deep' });
    await set(game, { size: 6, mode: 'invincible', player: 'lookahead', effort: 'normal', bold: '' });
    expect(await seedLink()).toMatchObject({ size: '6x6', mode: 'invincible', player: 'lookahead', bold: '1' });
    await set(game, { bold: 'false', link: '#size=7&seed=linked' });
    expect(await recordOf(game)).toMatchObject({ width: 7, mode: 'invincible', foods: 3, seed: 'linked' });
    expect((await seedLink()).bold ?? '0').toBe('0');
    await set(game, { link: `https://example.org/coil/${REPLAY}&t=4` });
    expect(await recordOf(game)).toMatchObject(REPLAYED);
  });

  test('attributes choose how it is shown, and win over a link', async ({ page, post }) => {
    const game = await post('<div lang="zh-CN"><coil-snake link="#player=loops&size=10&seed=1&speed=5" style="width:600px"></coil-snake></div>');
    await expect(game).toContainText('得分');
    await set(game, { lang: 'en' });
    await expect(game).toContainText('Score');
    await expect(game.getByRole('slider')).toHaveCount(0);
    await set(game, { controls: '' });
    await expect(game.getByRole('slider', { name: 'Move' })).toBeVisible();
    await expect(speedOn(game)).toHaveText('5/s');
    for (const [speed, shown] of [['max', 'max'], ['60', '60/s']]) {
      await set(game, { speed });
      await expect(speedOn(game)).toHaveText(shown);
    }
    for (const off of ['false', '0', 'no', 'off']) {
      await set(game, { overlay: '' });
      await expect(thinkingOn(game)).toHaveAttribute('aria-pressed', 'true');
      await set(game, { overlay: off });
      await expect(thinkingOn(game)).toHaveAttribute('aria-pressed', 'false');
    }
    await expectStill(page, game);
    await set(game, { autoplay: '' });
    await expectMoving(game);
    await set(game, { inert: '' });
    await expect(game.locator('button:visible')).toHaveCount(0);
  });

  test('loop starts again, on a new seed', async ({ page, post }) => {
    await post('<coil-snake player="loops" size="4" speed="max" autoplay loop></coil-snake>');
    const seed = () => page.evaluate(() => new Promise((resolve) => addEventListener('coil-end', ({ detail }) => resolve(detail.seed))));
    expect(await seed()).not.toBe(await seed());
  });

  test('play() and focus() give a person the keys, at either kind of pace', async ({ page, post }) => {
    const game = await post('<coil-snake seed="1" speed="turn"></coil-snake>');
    const pressUp = async () => {
      await game.evaluate((element) => (element.restart(), element.play(), element.focus()));
      await frames(page);
      await page.keyboard.press('ArrowUp');
    };
    await pressUp();
    await expectGame(game, { moves: 'U' });
    await expectStill(page, game);
    await set(game, { speed: 'rising' });
    await pressUp();
    await expect.poll(() => movesOf(game)).toMatch(/^UU/);
  });

  test('themes and custom properties set the colours', async ({ page, post }) => {
    const game = await post('<coil-snake link="#player=lookahead&size=8&seed=1&t=60&overlay" controls style="width:400px"></coil-snake>');
    const isDark = async () => (await lookAt(page, game)).brightness < 0.5;
    for (const [theme, colorScheme, dark] of [['dark', 'light', true], ['auto', 'light', false], ['auto', 'dark', true], ['light', 'dark', false]]) {
      await page.emulateMedia({ colorScheme });
      await set(game, { theme });
      await expect.poll(isDark, { message: `${theme} on a ${colorScheme} system` }).toBe(dark);
    }
    const magenta = async () => (await lookAt(page, game)).magenta;
    for (const name of ['background', 'text', 'board', 'snake', 'snake-tail', 'food', 'accent']) {
      await page.evaluate(() => document.body.removeAttribute('style'));
      await expect.poll(magenta).toBe(0);
      await page.evaluate((property) => document.body.style.setProperty(property, '#f0f'), `--coil-${name}`);
      await expect.poll(magenta, { message: name }).toBeGreaterThan(0);
    }
  });

  test('methods act at once, and events carry their details out of a shadow root', async ({ page, post, site }) => {
    await post('<coil-snake></coil-snake><div></div>');
    const seen = await page.evaluate(async () => {
      const [meals, ends] = [[], []];
      document.addEventListener('coil-eat', ({ detail }) => meals.push(detail));
      document.addEventListener('coil-end', ({ detail }) => ends.push(detail));
      const root = document.querySelector('body > div').attachShadow({ mode: 'open' });
      root.innerHTML = '<coil-snake player="loops" size="4" seed="7"></coil-snake>';
      const game = root.firstChild;
      await game.ready;
      const calls = [() => game.step(), () => game.step(4), () => game.step(-2), () => game.seek(1), () => game.restart()];
      const lengths = calls.map((call) => (call(), game.record().moves.length));
      meals.length = 0;
      game.seek(20);
      const [passed, eaten] = [meals.length, game.record().length - 3];
      game.step(1000);
      return { lengths, passed, eaten, meals, ends, record: game.record(), seedLink: game.seedLink(), replayLink: game.replayLink() };
    });
    const record = { width: 4, height: 4, mode: 'classic', foods: 1, seed: '7', moves: 'ULLURRRDDDLLLUUURRRDLLDRRDLLLUUURRR', length: 16, outcome: 'won' };
    expect(seen).toMatchObject({ lengths: [1, 5, 3, 1, 0], passed: 0, record, ends: [{ ...record, score: 13 }] });
    expect(seen.ends).toEqual([{ ...seen.record, score: 13 }]);
    expect(seen.meals.map(({ score }) => score)).toEqual(Array.from({ length: 13 - seen.eaten }, (_, meal) => seen.eaten + meal + 1));
    expect(seen.meals.at(-1)).toMatchObject({ score: 13, length: 16, move: record.moves.length });
    expect(seen.seedLink).toBe(`${site.url}#size=4x4&mode=classic&foods=1&seed=7&player=loops`);
    expect(seen.replayLink).toBe(`${site.url}#v=1&size=4x4&mode=classic&foods=1&seed=7&player=loops&moves=IwEFbG9vcHMAD_DDuQf8498032`);
  });

  test('play() and pause() start and stop time, and restart() draws a seed', async ({ page, post }) => {
    const game = await post('<coil-snake player="loops" size="10" speed="60"></coil-snake>');
    await game.evaluate((element) => element.play());
    await expectMoving(game);
    await game.evaluate((element) => element.pause());
    await expectStill(page, game);
    const { seed } = await recordOf(game);
    expect(await game.evaluate((element) => (element.restart(), element.record().seed))).not.toBe(seed);
  });

  test('calls that act wait for the game, and those that answer throw before it', async ({ page, site }) => {
    site.pages['/empty.html'] = '<!doctype html><title>Empty</title>';
    await page.goto('empty.html');
    expect(await page.evaluate(async () => {
      await import('./coil.js');
      document.body.innerHTML = '<coil-snake player="loops" size="10"></coil-snake>';
      const game = document.body.firstChild;
      game.step(30);
      const answers = await Promise.allSettled(['record', 'seedLink', 'replayLink'].map(async (name) => game[name]()));
      await game.ready;
      return [...answers.map(({ status }) => status), game.record().moves.length];
    })).toEqual(['rejected', 'rejected', 'rejected', 30]);
  });

  test('a bad attribute is reported three ways, and the game stays', async ({ page, post }) => {
    const game = await post('<coil-snake size="6"><a href="elsewhere">Fallback</a></coil-snake>');
    await expect(page.getByText('Fallback')).toBeHidden();
    await page.evaluate(() => addEventListener('coil-error', ({ detail }) => (document.title = detail.message)));
    await expect(set(game, { foods: 99 })).rejects.toThrow('99');
    await expect(page).toHaveTitle(/foods.*99/);
    await expect(game.getByRole('alert')).toContainText('99');
    expect(await recordOf(game)).toMatchObject({ width: 6, foods: 1 });
  });
});

test('embed.html takes the attributes as parameters, and follows its address', async ({ page }) => {
  const game = page.locator('coil-snake');
  await page.goto('embed.html?player=loops&size=9x8&mode=wrap&foods=2&seed=42&speed=5&controls&overlay&autoplay&theme=dark');
  await expectGame(game, { width: 9, height: 8, mode: 'wrap', foods: 2, seed: '42' });
  await expect(speedOn(game)).toHaveText('5/s');
  await expect(thinkingOn(game)).toHaveAttribute('aria-pressed', 'true');
  await expectMoving(game);
  expect((await lookAt(page, game)).brightness).toBeLessThan(0.5);
  await page.goto(`embed.html${REPLAY}&t=4&lang=zh`);
  await expectGame(game, REPLAYED);
  await expect(game).toContainText('得分');
  await page.goto('embed.html#size=5&seed=next');
  await expectGame(game, { width: 5, seed: 'next' });
});

test.describe('the game page', () => {
  const gameOn = (page) => page.locator('coil-snake').first();

  async function visit(page, address) {
    await page.goto('about:blank');
    await page.goto(address);
    return gameOn(page);
  }

  test('opens seed links and replay links, and keeps its own language', async ({ page }) => {
    const game = await visit(page, './#size=9x8&mode=wrap&foods=2&seed=42&player=loops&t=12&speed=5&overlay&lang=zh');
    await expectGame(game, { width: 9, height: 8, mode: 'wrap', foods: 2, seed: '42', moves: expect.stringMatching(/^.{12}$/) });
    await expect(speedOn(game)).toHaveText('5/s');
    await expect(thinkingOn(game)).toHaveAttribute('aria-pressed', 'true');
    await expectGame(await visit(page, `./${REPLAY}&t=4`), REPLAYED);
    await expectGame(await visit(page, './?size=7&seed=asked&speed=turn'), { width: 7, seed: 'asked' });
    await frames(page);
    await page.keyboard.press('ArrowUp');
    await expectGame(game, { moves: 'U' });
  });

  test.describe('with a stored profile', () => {
    test.beforeEach(async ({ page, site }) => {
      site.pages['/empty.html'] = '<!doctype html><title>Empty</title>';
      await page.goto('empty.html');
      await page.evaluate((all) => Object.entries(all).forEach(([key, table]) => localStorage.setItem(key, JSON.stringify(table))), PROFILE.storage);
    });

    /** Each save has a size of its own. The menu may fold some of them away. */
    async function resume(page, record) {
      const game = await visit(page, './');
      const name = new RegExp(`^Continue.*${record.width}×${record.height}`);
      await page.getByRole('button', { name, includeHidden: true }).last().dispatchEvent('click');
      await expectGame(game, record);
      return game;
    }

    test('keeps every setting', async ({ page }) => {
      await page.goto('./');
      await button(page, 'Settings').click();
      await expect(page.getByRole('checkbox', { name: 'Mute' })).toBeChecked();
      await expect(page.getByRole('combobox', { name: 'On-screen pad' }).locator(':checked')).toHaveText('Always');
      await expect(page.getByRole('checkbox', { name: 'Music' })).not.toBeChecked();
      await page.keyboard.press('Escape');
      await button(page, 'Play').click();
      await expectGame(gameOn(page), { width: 14, height: 8, mode: 'wrap', foods: 3 });
      expect(paramsOf(await gameOn(page).evaluate((element) => element.seedLink()))).toMatchObject({ player: 'lookahead', bold: '1' });
      await expect(speedOn(gameOn(page))).toHaveText('2/s');

      await visit(page, './');
      await page.getByRole('button', { name: 'Set up a game' }).click();
      await expect(page.getByRole('radio', { name: 'Auto' })).toBeChecked();
      await page.getByText('Seed, own size and more').click();
      await page.getByRole('combobox', { name: 'Solver', exact: true }).selectOption('planner');
      await expect(page.getByRole('combobox', { name: 'Effort' })).toHaveValue('deep');
      await page.getByRole('radio', { name: 'Classic' }).press('Space');
      await expect(page.getByRole('radio', { name: 'Turn by turn' })).toBeChecked();
    });

    test('keeps the language', async ({ page }) => {
      await page.evaluate((settings) => localStorage.setItem('coil.v1.settings', JSON.stringify({ ...settings, language: 'zh-Hans' })), PROFILE.storage['coil.v1.settings']);
      await page.goto('./');
      await expect(button(page, '开始')).toBeVisible();
    });

    test('keeps every best, and its game to race', async ({ page }) => {
      for (const { link, score, record } of PROFILE.bests) {
        const best = record.mode === 'invincible' ? record.moves.length : score;
        await expect(await visit(page, `./${link.replace(/seed=\w+/, 'seed=other')}`)).toContainText(new RegExp(`Best\\s*${best}(?!\\d)`));
        await button(page, 'Race my best').click();
        await expectGame(gameOn(page), { seed: record.seed, moves: '' });
        await expect(gameOn(page).getByText('±0')).toBeVisible();
      }
    });

    test("keeps a person's games, in whichever language they were saved", async ({ page }) => {
      await page.goto('./');
      await button(page, 'More').click();
      await expect(page.getByRole('dialog').getByRole('button', { name: /^Continue:/, includeHidden: true })).toHaveCount(5);
      await resume(page, PROFILE.games.chinese);
      const game = await resume(page, PROFILE.games.own);
      await button(game, 'Resume').click();
      await page.keyboard.press('ArrowLeft');
      await expectGame(game, { moves: `${PROFILE.games.own.moves}L` });
      await expectStill(page, game);
    });

    test('keeps a race and its ghost', async ({ page }) => {
      await expect((await resume(page, PROFILE.games.race)).getByText('−4')).toBeVisible();
    });

    test('keeps a game that was handed over', async ({ page }) => {
      const game = await resume(page, PROFILE.games.handedOver);
      await game.evaluate((element) => element.play());
      await expectMoving(game);
      expect(paramsOf(await game.evaluate((element) => element.replayLink()))).toMatchObject({ player: 'planner' });
    });

    async function expectWatched(game) {
      await expectGame(game, PROFILE.games.watched);
      await expect(speedOn(game)).toHaveText('60/s');
      await expect(thinkingOn(game)).toHaveAttribute('aria-pressed', 'true');
      expect(paramsOf(await game.evaluate((element) => element.seedLink()))).toMatchObject({ player: 'lookahead', bold: '1' });
    }

    test("keeps a solver's game, its speed and its thinking view", async ({ page }) => {
      await expectWatched(await resume(page, PROFILE.games.watched));
    });

    test('a tab that was open before an update reloads into its game', async ({ page }) => {
      await page.evaluate(({ state, hash }) => history.replaceState(state, '', `./${hash}`), PROFILE.tab);
      await page.reload();
      await expectWatched(gameOn(page));
    });
  });
});
