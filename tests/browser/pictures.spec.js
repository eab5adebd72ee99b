// Pictures from the command and from Share, which must look like the canvas, and the snippet builder.
import { readFileSync, readdirSync } from 'node:fs';
import { coil, expect, test } from './fixtures.js';
import { button, gameOn, linkOf, openLink, openShare, play, press } from './page.js';

const TYPES = { png: 'image/png', svg: 'image/svg+xml', gif: 'image/gif' };
const MARKS = 'marks=arrow 1,1 4,1 4,3;circle 2,5';
const TRAP = '#player=lookahead&size=10&seed=14&t=85&overlay';

/** A picture's pixels across that are not its board's. */
const RIMS = 8;

const addressOf = (bytes, ending) => `data:${TYPES[ending]};base64,${bytes.toString('base64')}`;

function drawn(link, ending, ...flags) {
  const path = test.info().outputPath(`command.${ending}`);
  coil(['replay', link, '--picture', path, ...flags]);
  return readFileSync(path);
}

async function saved(page, format) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, `Save ${format}`).click()]);
  return readFileSync(await download.path());
}

/** The board as the screen shows it, without the card and the tip that lie over it. */
async function onScreen(game) {
  const board = game.locator('.board');
  await board.scrollIntoViewIfNeeded();
  const shot = await board.screenshot({ animations: 'disabled', style: '.card, .tip { display: none !important } .board { transform: none !important }' });
  return { canvas: addressOf(shot, 'png'), width: shot.readUInt32BE(16) };
}

async function unfold(page, link, summary) {
  if (link) await openLink(page, link);
  await openShare(page);
  await page.getByText(summary).click();
}

const openPicture = (page, link) => unfold(page, link, 'Save a picture or a GIF');

/** How many pixels differ plainly between two pictures. The middle of the larger is compared. */
const unlike = (page, ...addresses) => page.evaluate(async (sources) => {
  const images = sources.map((src) => Object.assign(new Image(), { src }));
  await Promise.all(images.map((image) => image.decode()));
  const [width, height] = ['width', 'height'].map((side) => Math.min(...images.map((image) => image[side])));
  const [first, second] = images.map((image) => {
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(image, Math.ceil((width - image.width) / 2), Math.ceil((height - image.height) / 2));
    return pen.getImageData(0, 0, width, height).data;
  });
  // An edge may be smoothed in another way. A colour that is wrong all over shows in the mean.
  const gaps = Array.from({ length: width * height }, (_, at) => Math.max(...[0, 1, 2].map((channel) => Math.abs(first[4 * at + channel] - second[4 * at + channel]))));
  return { plainly: gaps.filter((gap) => gap > 64).length, mean: gaps.reduce((sum, gap) => sum + gap) / gaps.length };
}, addresses);

async function expectAlike(page, first, second, name) {
  const { plainly, mean } = await unlike(page, first, second);
  expect.soft(plainly, name).toBeLessThan(60);
  expect.soft(mean, name).toBeLessThan(1);
}

const framesOf = (page, gif) => page.evaluate(async (address) => {
  const decoder = new ImageDecoder({ data: await (await fetch(address)).arrayBuffer(), type: 'image/gif' });
  await decoder.tracks.ready;
  await decoder.completed;
  const millis = [];
  for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    millis.push(image.duration / 1000);
    image.close();
  }
  return { count: millis.length, millis: millis.reduce((sum, each) => sum + each) };
}, addressOf(gif, 'gif'));

test("the command's SVG and PNG look like the canvas", async ({ page, post }) => {
  const level = linkOf(play('--level rooms --player lookahead'));
  const crash = linkOf(play('--player greedy --size 10 --seed 29'));
  const links = [
    `${TRAP}&theme=light`,
    `${TRAP}=rejected,trapped,unsafe,route,goal&${MARKS}&theme=light`,
    '#player=planner&size=12x8&seed=1&t=40&overlay&theme=dark',
    '#player=layered&size=8&mode=wrap&foods=3&seed=2&t=60&overlay=route,tail,target&theme=light',
    '#player=shortcut&size=40&seed=1&t=5000&overlay=route,target&theme=dark',
    '#player=bfs&size=20&seed=3&t=30&overlay&theme=dark',
    `${level}&t=50&theme=light`,
    `${crash}&t=9999&theme=dark`,
    '#player=scout&size=12&seed=3&foods=8&twists=portal,wings&t=22&theme=light',
    '#player=scout&size=10&seed=3&foods=2&twists=flip,walls,wings&t=60&overlay&theme=dark',
  ];
  await post(links.map((link) => `<coil-snake link="${link}" style="width:416px;height:700px"></coil-snake>`).join(''));
  for (const [index, link] of links.entries()) {
    const { canvas, width } = await onScreen(gameOn(page).nth(index));
    const picture = (ending) => drawn(link, ending, '--width', `${width + RIMS}`);
    // The command may set text in another font than the browser does.
    for (const ending of picture('svg').includes('<text') ? ['svg'] : ['svg', 'png']) await expectAlike(page, canvas, addressOf(picture(ending), ending), `${ending} ${index}`);
  }
  const [now, later] = ['t=85', 't=86'].map((t) => addressOf(drawn(`${TRAP}&${t}`, 'png'), 'png'));
  expect((await unlike(page, now, later)).plainly).toBeGreaterThan(600);
});

for (const [name, trace, link, act] of [
  ['a ghost', 'stroke-width="0.6"', '#player=loops&size=12&seed=1&race&speed=turn', (page) => press(page, 'UULL')],
  ['a search that is half done', '</text>', '#player=astar&size=12&seed=42&t=1&overlay', async (page) => {
    await page.locator('.stepper input').fill('3');
    await expect(page.locator('.stepper')).toContainText('3 closed');
  }],
]) {
  test(`Share's SVG and PNG show ${name} as the screen does`, async ({ page }) => {
    await page.setViewportSize({ width: 1400, height: 1100 });
    await openLink(page, link);
    // The board is given the size that it has in a still.
    await gameOn(page).locator('.area').evaluate((area) => (area.style.cssText = 'flex:none;width:800px;height:800px;max-width:none'));
    await act(page);
    await expect.poll(async () => (await onScreen(gameOn(page))).width + RIMS).toBe(800);
    const { canvas } = await onScreen(gameOn(page));
    await openPicture(page);
    const [svg, png] = [await saved(page, 'SVG'), await saved(page, 'PNG')];
    expect(`${svg}`).toContain(trace);
    for (const [ending, bytes] of Object.entries({ svg, png })) await expectAlike(page, canvas, addressOf(bytes, ending), ending);
  });
}

test('Share saves the same SVG as the command, with or without the thinking view', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const link = `${linkOf(play('--level rooms --player lookahead'))}&t=50&${MARKS}`;
  await openPicture(page, `${link}&overlay=route,search`);
  for (const overlay of ['route,search', 'off']) {
    await page.getByLabel('Thinking view').setChecked(overlay !== 'off');
    expect(`${await saved(page, 'SVG')}`).toBe(`${drawn(`${link}&overlay=${overlay}`, 'svg', '--width', '800', '--theme', 'dark')}`);
  }
});

for (const look of ['ladybird cherry meadow', 'bee orange lavender', 'racer strawberry autumn', 'dragon grapes rose', 'royal melon ice', 'blossom pear sand']) {
  test(`pictures wear the look on screen: ${look}`, async ({ page }) => {
    const link = `${linkOf(play('--level rooms --player lookahead'))}&t=250&look=${look.replaceAll(' ', ',')}`;
    const { canvas, width } = await onScreen(await openLink(page, link));
    await expectAlike(page, canvas, addressOf(drawn(link, 'svg', '--width', `${width + RIMS}`), 'svg'), look);
    await openPicture(page);
    expect(`${await saved(page, 'SVG')}`).toBe(`${drawn(link, 'svg', '--width', '800')}`);
  });
}

test('a bad mark is explained, and a label stays text', async ({ page }) => {
  await openPicture(page, TRAP);
  const marks = page.getByLabel('Your marks');
  await marks.fill('circle 10,3');
  await marks.blur();
  await expect(page.locator('#marks-hint')).toContainText('off the 10x10 board');
  await marks.fill('label 1,1 <b>陷阱 & co');
  await expect(marks).toHaveAttribute('aria-invalid', 'false');
  expect(`${await saved(page, 'SVG')}`).toContain('>&lt;b&gt;陷阱 &amp; co</text>');
});

test('a clip becomes a GIF like the command\'s, and the encoder loads only then', async ({ page }) => {
  const encoders = readdirSync('dist').filter((name) => name.endsWith('.js') && readFileSync(`dist/${name}`, 'utf8').includes('NETSCAPE'));
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url().split('/').at(-1)));
  await openPicture(page, `${TRAP}&speed=5`);
  for (const [label, moves] of [['From move', '80'], ['to', '90']]) await page.getByLabel(label, { exact: true }).fill(moves);
  expect(encoders).toEqual([expect.not.stringMatching(/^(coil|embed)/)]);
  expect(fetched).not.toContain(encoders[0]);
  const gif = await saved(page, 'GIF');
  expect(fetched).toContain(encoders[0]);
  expect(await framesOf(page, gif)).toEqual({ count: 51, millis: 3000 });
  await expectAlike(page, addressOf(gif, 'gif'), addressOf(drawn(`${TRAP}&from=80&to=90`, 'gif'), 'gif'), 'gif');
  expect(await gameOn(page).evaluate((element) => element.status())).toMatchObject({ moves: 85, total: 85 });
});

test('a whole game is sped up to ten seconds and under 2 MB, and can be cancelled', async ({ page }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await openPicture(page, '#player=loops&size=20&seed=1&t=10&overlay');
  await button(page, 'Save GIF').click();
  await expect(page.getByRole('progressbar', { name: 'Making the GIF' })).toHaveAttribute('value');
  await button(page, 'Cancel').click();
  const gif = await saved(page, 'GIF');
  expect(downloads).toHaveLength(1);
  expect(gif.length).toBeLessThan(2_000_000);
  expect((await framesOf(page, gif)).millis).toBe(10_000);
});

test("a picture leaves a person's game as it was", async ({ page }) => {
  await openLink(page, '#size=8&seed=1&speed=turn');
  await press(page, 'URD');
  await page.keyboard.press('Space');
  const snapshot = () => gameOn(page).evaluate((element) => element.snapshot());
  const before = await snapshot();
  await openPicture(page);
  await page.getByLabel('Start of the clip').press('ArrowRight');
  await expect(page.getByText('At move 1', { exact: true })).toBeVisible();
  expect((await framesOf(page, await saved(page, 'GIF'))).count).toBeGreaterThan(2);
  expect(await snapshot()).toEqual(before);
});

test('the snippets hold the figure that the preview shows, at 320 px too', async ({ page, post }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await unfold(page, TRAP, 'Embed in a page');
  const track = await page.locator('.track').boundingBox();
  await page.getByLabel('Start of the clip').hover({ position: { x: 12, y: 18 } });
  await page.mouse.down();
  await page.mouse.move(track.x + track.width / 2, (await page.locator('.track').boundingBox()).y + 18);
  await page.mouse.up();
  await expect(page.getByLabel('From move')).toHaveValue(/^4\d$/);
  await page.getByLabel('From move').fill('70');
  await page.getByLabel('End of the clip').press('ArrowLeft');
  for (const label of ['Board alone', 'Loop', 'Timeline']) await page.getByRole('checkbox', { name: label, exact: true }).check();
  await page.getByLabel('Your marks').fill('label 2,2 "A" & <b>!');
  expect(await page.locator('#sharing').evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);

  const expectFigure = async (game) => {
    await game.scrollIntoViewIfNeeded();
    await expect(game.locator('.surface')).toHaveAttribute('aria-label', /A" & <b>!/);
    await expect(game.locator('.root')).toHaveAttribute('data-view', 'board timeline');
    expect(await game.evaluate((element) => element.snapshot().clip)).toEqual({ from: 70, to: 84 });
    await game.evaluate((element) => new Promise((resolve) => element.addEventListener('coil-end', () => element.addEventListener('coil-move', () => resolve()))));
    expect(await game.evaluate((element) => element.status().explaining)).toBe(true);
  };
  await expectFigure(page.locator('.stage coil-snake'));
  const snippets = [await page.getByLabel('With a script').inputValue(), await page.getByLabel('In a frame').inputValue()];
  await page.keyboard.press('Escape');
  await expect(gameOn(page)).toHaveCount(1);
  await expectFigure(await post(snippets.join('')));
  await page.locator('iframe').scrollIntoViewIfNeeded();
  await expectFigure(page.frameLocator('iframe').locator('coil-snake'));
});

test('every page but the frame has a description and an image for chats', async ({ page }) => {
  for (const name of readdirSync('dist').filter((file) => file.endsWith('.html') && file !== 'embed.html')) {
    const html = readFileSync(`dist/${name}`, 'utf8');
    for (const tag of ['title', 'description']) expect(html, name).toMatch(new RegExp(`property="og:${tag}" content="[^"]{4,}"`));
    expect(html, name).toMatch(/property="og:image" content="[^"]*preview\.png"/);
  }
  expect((await page.request.get('preview.png')).ok()).toBe(true);
});
