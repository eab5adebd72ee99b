// The Share dialog.
import { readFileSync } from 'node:fs';
import { coil, expect, frames, recordOf, standIn, test } from './fixtures.js';
import { button, expectGame, gameOn, linkOf, openLink, openShare, play, press } from './page.js';

async function snippetsOf(page, { replay } = {}) {
  await openShare(page);
  await page.getByText('Embed in a page').click();
  if (replay !== undefined) await page.getByLabel('Show this replay').setChecked(replay);
  await expect(page.getByLabel('With a script')).toBeVisible();
  return [await page.getByLabel('With a script').inputValue(), await page.getByLabel('In a frame').inputValue()];
}

test('Share gives both links and both snippets, and markup in a seed stays text', async ({ page, post }) => {
  const seed = '"><img src=x onerror=alert(1)>';
  await standIn(page);
  const game = await openLink(page, `#size=6&speed=turn&seed=${encodeURIComponent(seed)}&player=human`);
  await press(page, 'UUUU');
  const record = await recordOf(game);
  expect(record).toMatchObject({ seed, outcome: 'crashed' });
  await game.getByRole('button', { name: 'Share' }).click();
  await button(page, 'Copy').first().click();
  const copied = await page.evaluate(() => window.copied[0]);
  expect(JSON.parse(coil(['replay', '--json', copied]))).toMatchObject(record);
  expect(await page.getByLabel('Seed link').inputValue()).not.toContain('moves=');

  await page.getByText('Embed in a page').click();
  await expect(page.getByLabel('With a script')).toBeVisible();
  const snippets = [await page.getByLabel('With a script').inputValue(), await page.getByLabel('In a frame').inputValue()];
  const embedded = await post(snippets.join(''));
  await expect.poll(() => recordOf(embedded)).toEqual(record);
  await page.locator('iframe').scrollIntoViewIfNeeded();
  await expect(page.frameLocator('iframe').locator('.card')).toContainText('Hit the wall');
  await expect(page.locator('img')).toHaveCount(0);
});

for (const [name, link, replay, status] of [
  ["a solver's speed and position", '#size=8&seed=1&player=loops&speed=5&t=30&overlay', false, { speed: '5', moves: 30, phase: 'paused', explaining: true }],
  ["a lesson's solver", '#size=8&seed=1&player=bfs&t=3', false, { player: 'bfs', moves: 3 }],
  ["a replay's speed and position", '#v=1&size=4x4&mode=classic&foods=1&seed=7&player=human&moves=BAAAhA08016423&speed=2&t=3', true, { speed: '2', moves: 3, role: 'replay' }],
  ['a race', '#size=8&seed=1&player=loops&race&speed=4', undefined, { lead: 0, pace: '4', role: 'steering' }],
  ['the turn-by-turn pace', '#size=8&seed=1&speed=turn', undefined, { pace: 'turn', role: 'steering' }],
]) {
  test(`the snippets keep ${name}`, async ({ page, post }) => {
    await openLink(page, link);
    const tag = await post((await snippetsOf(page, { replay })).join(''));
    for (const game of [tag, page.frameLocator('iframe').locator('coil-snake')]) {
      await page.locator('iframe').scrollIntoViewIfNeeded();
      expect(await game.evaluate((element) => element.ready.then(() => element.status()))).toMatchObject(status);
    }
  });
}

test('where the script cannot load, the tag shows a link to the game', async ({ page, site }) => {
  await openLink(page, '#size=8&seed=plain&player=loops&t=30');
  site.pages['/plain.html'] = (await snippetsOf(page))[0].replace(/<script.*script>/, '');
  await page.goto('plain.html');
  await page.getByRole('link', { name: 'Open this game in Coil' }).click();
  await expectGame(page, { seed: 'plain', moves: expect.stringMatching(/^.{30}$/) });
});

test('the share sheet gets the link, and a browser without one has no Send', async ({ page, context, site }) => {
  await standIn(page);
  await openLink(page, '#seed=5');
  await openShare(page);
  await button(page, 'Send…').click();
  expect(await page.evaluate(() => window.shared)).toEqual([{ url: await page.getByLabel('Seed link').inputValue() }]);
  const other = await context.newPage();
  await standIn(other, { share: null });
  await openLink(other, `${site.url}#seed=5`);
  await openShare(other);
  await expect(button(other, 'Copy')).toBeVisible();
  await expect(button(other, 'Send…')).toBeHidden();
});

for (const [name, answers, refused] of [
  ['Copy', { clipboard: 'NotAllowedError' }, true],
  ['Copy', { clipboard: null }, true],
  ['Send…', { share: 'NotAllowedError' }, true],
  ['Send…', { share: 'AbortError' }, false],
]) {
  test(`${name} with ${JSON.stringify(answers)} ${refused ? 'selects the link' : 'says nothing'}`, async ({ page }) => {
    await standIn(page, answers);
    await openLink(page, '#seed=5');
    await openShare(page);
    await button(page, name).click();
    await expect(page.locator('#share-status')).toHaveText(refused ? /refused/ : '');
    const selected = await page.getByLabel('Seed link').evaluate(({ selectionStart, selectionEnd, value }) => value.slice(selectionStart, selectionEnd));
    expect(selected.includes('seed=5')).toBe(refused);
  });
}

test('a link that is too long for a chat says so, beside its file', async ({ page }) => {
  await openLink(page, linkOf(play('--player loops --size 8 --seed 1')));
  await openShare(page);
  await expect(page.getByText('some chats')).toBeHidden();
  const record = play('--player loops --size 36 --seed 1');
  await page.goto(linkOf(record));
  await expectGame(page, { width: 36 });
  await openShare(page);
  const { length } = await page.getByLabel('Replay link').inputValue();
  await expect(page.getByText('some chats')).toContainText(`${length.toLocaleString('en')} characters, and some chats take only 2,000`);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(linkOf(record));
});

test('the seed link of a replay by an unknown player is for a person', async ({ page }) => {
  await openLink(page, linkOf(JSON.stringify({ ...JSON.parse(play('--player loops --size 5 --seed 1')), player: 'stranger', players: undefined })));
  await expect(gameOn(page)).toContainText('stranger');
  await openShare(page);
  await expect(page.getByLabel('Seed link')).toHaveValue(/player=human$/);
});

test('a click on Copy just after typing copies what the fields say, and the clip outlasts the dialog', async ({ page }) => {
  await standIn(page);
  await openLink(page, '#size=8&seed=1&player=loops&t=30');
  await snippetsOf(page);
  const copy = page.locator('#share-tag .copy');
  for (const to of ['20', '25']) {
    await page.getByLabel('to', { exact: true }).fill(to);
    await expect(copy).toHaveText('Copy');
    await copy.click();
    await expect(copy).toHaveText('Copied');
    expect(await page.evaluate(() => window.copied.at(-1))).toContain(` to="${to}"`);
  }
  await page.locator('.stage').getByLabel('Speed').selectOption('60');
  await expect(page.getByLabel('With a script')).toHaveValue(/ speed="60"/);
  await page.keyboard.press('Escape');
  expect((await snippetsOf(page))[0]).toContain(' to="25" speed="60"');
});

test('a snippet that would not say what the fields do is withheld with the reason', async ({ page }) => {
  const { length } = JSON.parse(play('--player loops --size 6 --seed 1')).moves;
  await openLink(page, '#size=6&seed=1&player=loops&t=30');
  await snippetsOf(page);
  const [to, marks, still] = [page.getByLabel('to', { exact: true }), page.getByLabel('Your marks'), page.getByLabel('Still at move 30')];
  for (const [spoil, reason, mend] of [
    [() => marks.pressSequentially('circle 1,1; arrow 2'), 'correct your marks', () => marks.fill('')],
    [() => to.fill(`${length + 1}`), `last move, which is ${length}`, () => to.fill(`${length}`)],
    [() => to.fill('2.5'), 'whole numbers', () => to.fill('20')],
    [() => still.check(), 'still at move 30 lies outside the clip', () => still.uncheck()],
    [() => page.getByLabel('From move').fill('20'), 'must end after it starts', () => to.fill('')],
  ]) {
    await spoil();
    await expect(page.locator('#withheld')).toContainText(reason);
    await expect(page.locator('#embedding .offer:visible')).toHaveCount(0);
    await mend();
    await expect(page.locator('#embedding .offer:visible')).toHaveCount(2);
    await expect(page.locator('#withheld')).toBeHidden();
  }
});

test.describe('a snippet pasted into a post', () => {
  const tagOf = (page) => page.getByLabel('With a script');

  async function paste(page, site) {
    site.pages['/post.html'] = `<!doctype html><meta charset="utf-8">${await tagOf(page).inputValue()}<p>After.</p>`;
    await page.goto('about:blank');
    site.requests.length = 0;
    await page.goto('post.html');
    await frames(page);
  }

  test('is a figure with its poster, its edits and its numbers, and costs no wasm until it is touched', async ({ page, site }) => {
    await openLink(page, '#size=8x6&seed=1&player=cycle&t=30');
    await snippetsOf(page);
    for (const name of [/board alone/i, 'Move the food', 'Draw walls', 'Number the tour']) await page.getByLabel(name).first().check();
    await expect(tagOf(page)).toHaveValue(/overlay="tour route order" edit="food walls".*\n.*<svg slot="poster".*>48<\/text>/);
    await paste(page, site);
    const [game, poster] = [page.locator('coil-snake'), page.locator('coil-snake > svg')];
    expect(site.requests.filter((path) => path.endsWith('.wasm'))).toEqual([]);
    const before = [await game.boundingBox(), await poster.boundingBox()];
    expect(await game.evaluate((element) => element.ready.then(() => element.status().moves))).toBe(30);
    await expect(poster).toBeHidden();
    expect([await game.boundingBox(), await game.locator('.board').boundingBox()]).toEqual(before);
  });

  test('is a race of the solvers that were chosen', async ({ page, site }) => {
    await openLink(page, '#size=6&seed=1&player=loops&t=30');
    await snippetsOf(page);
    await page.getByLabel('A race of solvers').check();
    await page.getByRole('checkbox', { name: 'planner' }).uncheck();
    await expect(page.locator('#withheld')).toContainText('two to four');
    await page.getByRole('checkbox', { name: 'cycle' }).check();
    await expect(page.getByLabel('In a frame')).toHaveValue(/arena=cycle,loops/);
    await paste(page, site);
    await expect(page.locator('.verdict')).toContainText('loops won');
  });
});

for (const [headers, offers] of [[{}, ['share-frame', 'share-tag']], [{ 'Access-Control-Allow-Origin': '*' }, ['share-tag', 'share-frame']]]) {
  const isShared = offers[0] === 'share-tag';
  test(`a host ${isShared ? 'with CORS offers the tag first' : 'without CORS says so, and offers the frame first'}`, async ({ page, servers }) => {
    const host = await servers({ headers });
    await openLink(page, `${host.url}#seed=5`);
    const asked = page.waitForResponse(/coil-\w+\.wasm$/);
    await snippetsOf(page);
    await asked;
    await frames(page);
    await expect(page.getByText('Access-Control-Allow-Origin')).toHaveCount(isShared ? 0 : 1);
    expect(await page.locator('#embedding .offer').evaluateAll((all) => all.map(({ id }) => id))).toEqual(offers);
  });
}
