// The zips of a release, unpacked outside the checkout. package.spec.js has the npm tarball.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { folderElsewhere, pack } from './archives.js';
import { test as base, expect, movesOf, recordOf } from './fixtures.js';
import { expectGame, gameOn, openLink, press } from './page.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  async folder({}, use) {
    const folder = folderElsewhere();
    await use(folder);
    rmSync(folder, { recursive: true });
  },

  /** Packs a zip, and gives the folder that it unpacks into. */
  unpack: ({ folder }, use) => use((...archive) => {
    const zip = pack(folder, ...archive);
    execFileSync('unzip', ['-q', zip], { cwd: folder });
    const root = zip.replace(/\.zip$/, '');
    expect(readFileSync(join(root, 'LICENSE'), 'utf8')).toContain('MIT');
    return root;
  }),
});

function filesWithOurPaths(root) {
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const ours = [`${homedir()}/.`, `${resolve('.')}/`];
  return files.map(({ parentPath, name }) => join(parentPath, name)).filter((file) => ours.some((path) => readFileSync(file).includes(path)));
}

test.describe('the zip of the site', () => {
  test.use({ serviceWorkers: 'allow' });

  test('plays, and has every file that offline play keeps', async ({ page, servers, unpack }) => {
    const root = unpack('site');
    expect(basename(root)).toBe(`coil-${version}-site`);
    expect(readdirSync(root).filter((name) => ['font-licence.txt', 'package', 'standalone'].includes(name))).toEqual(['font-licence.txt']);
    expect(filesWithOurPaths(root)).toEqual([]);

    const { url } = await servers({ root, base: '/snake/' });
    const game = await openLink(page, `${url}#size=10&seed=1&speed=turn`);
    await press(page, 'UL');
    await expect.poll(() => movesOf(game)).toBe('UL');
    // The worker starts only once it has fetched them all.
    await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state)).toBe('activated');
  });
});

test.describe('the zip for embedding', () => {
  const scoreOf = (game) => game.evaluate(async (element) => element.ready.then(() => element.status().score));

  test('has an example that plays with no failed request, and opens its links', async ({ page, servers, unpack }) => {
    const root = unpack('embed');
    expect(basename(root)).toBe(`coil-${version}-embed`);
    expect(filesWithOurPaths(root)).toEqual([]);

    const failed = [];
    page.on('requestfailed', (request) => failed.push(request.url()));
    page.on('response', (response) => response.ok() || failed.push(response.url()));
    const { url } = await servers({ root, base: '/blog/' });
    await page.goto(url);
    const game = page.locator('#game');
    await expect.poll(() => scoreOf(game)).toBeGreaterThan(1);
    const [link, { seed, moves }] = await game.evaluate((element) => [element.seedLink(), element.record()]);

    await page.locator('iframe').scrollIntoViewIfNeeded();
    await expect.poll(() => scoreOf(gameOn(page.frameLocator('iframe')))).toBeGreaterThan(1);
    expect(failed).toEqual([]);

    // The example names no seed, so only the link can bring this one back.
    await page.goto('about:blank');
    await page.goto(link);
    await expect.poll(async () => (await recordOf(game).catch(() => ({}))).moves?.slice(0, moves.length)).toBe(moves);
    expect(await recordOf(game)).toMatchObject({ seed });
    await expect(page.getByText('needs a web server')).toBeHidden();

    await page.goto(`${url}#player=cycle&size=6&seed=another`);
    await expect.poll(() => recordOf(game)).toMatchObject({ width: 6, seed: 'another' });
  });

  test('has a frame whose links open in it', async ({ page, servers, unpack }) => {
    const { url } = await servers({ root: unpack('embed') });
    await page.goto(`${url}embed.html#player=loops&size=6`);
    const [link, { seed }] = await gameOn(page).evaluate((element) => element.ready.then(() => [element.seedLink(), element.record()]));
    await page.goto('about:blank');
    await page.goto(link);
    await expectGame(page, { seed, width: 6 });
  });

  test('has an example that asks for a server when it is opened as a file', async ({ page, unpack, errors }) => {
    await page.goto(pathToFileURL(join(unpack('embed'), 'index.html')).href);
    await expect(page.getByText('needs a web server')).toBeVisible();
    // The browser reports the module that it refused.
    errors.length = 0;
  });
});

test('the zip of the command plays a game', ({ folder, unpack }) => {
  const root = unpack('command', 'target/debug', 'a-platform');
  expect(basename(root)).toBe(`coil-${version}-a-platform`);
  const run = (...args) => execFileSync(join(root, 'coil'), args, { cwd: folder, encoding: 'utf8' });
  expect(run('--version').trim()).toBe(`coil ${version}`);
  expect(JSON.parse(run('play', '--player=planner', '--size=6', '--json'))).toMatchObject({ outcome: 'won', length: 36 });
});

test('a release is refused if its tag or its versions disagree', ({ folder }) => {
  const check = (...tag) => spawnSync('node', [resolve('scripts/packer/check.js'), ...tag], { cwd: folder, encoding: 'utf8' });
  for (const name of ['Cargo.toml', 'package.json']) cpSync(name, join(folder, name));
  expect(check(`v${version}`)).toMatchObject({ status: 0, stderr: '' });
  expect(check('v0.0.1')).toMatchObject({ status: 1, stderr: expect.stringContaining(`needs the tag v${version}`) });

  writeFileSync(join(folder, 'package.json'), '{ "version": "0.0.1" }');
  expect(check()).toMatchObject({ status: 1, stderr: expect.stringContaining('package.json has 0.0.1') });
});
