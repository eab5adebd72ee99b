// The hosts that an embed must work on, and what it says where it cannot.
import { readFileSync, readdirSync } from 'node:fs';
import { stillFigures } from './figures.js';
import { blogPost, expect, test } from './fixtures.js';

const TAG = '<coil-snake player="lookahead" size="10x10" seed="42" overlay controls autoplay loop></coil-snake>';
const PARAMS = '#player=lookahead&size=10x10&seed=42&overlay&autoplay';
const CORS = { 'Access-Control-Allow-Origin': '*' };
const WASM = `/${readdirSync('dist').find((name) => /^coil-.*wasm$/.test(name))}`;
const EMPTY_MODULE = Buffer.from('\0asm\x01\0\0\0');

const strictPolicy = (host, script = "'wasm-unsafe-eval'", connect = host) => ({
  'Content-Security-Policy': `default-src 'none'; script-src ${host} ${script}; connect-src ${connect}; require-trusted-types-for 'script'; trusted-types 'none'`,
});

const expectPlaying = async (scope) => {
  await expect(scope.locator('.score dd')).toHaveText(/[1-9]/);
  await expect(scope.locator('.layout')).toHaveCSS('display', 'grid');
};

/** Opens a post on one origin that embeds Coil from another. */
async function visit(page, servers, hostOptions, blogHeaders = () => ({}), body = undefined) {
  const host = await servers(hostOptions);
  const html = body ? `<!doctype html><title>Post</title>${body(host.url)}` : blogPost(`${host.url}coil.js`, TAG);
  const blog = await servers({ pages: { '/': html }, headers: blogHeaders(host.url), root: 'nowhere' });
  await page.goto(blog.url);
  return { host, blog };
}

const frame = (sandbox) => (url) => `<iframe sandbox="${sandbox}" src="${url}embed.html${PARAMS}" width="600" height="600"></iframe>`;

test('from another origin, under a sub-path, with no request going elsewhere', async ({ page, servers }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  const { host, blog } = await visit(page, servers, { base: '/static/coil/', headers: CORS });
  await expectPlaying(page);
  expect(asked).toEqual([blog.url, `${host.url}coil.js`, host.url + WASM.slice(1), `${host.url}font-licence.txt`]);
});

test('the game page under a sub-path', async ({ page, servers }) => {
  const { url } = await servers({ base: '/games/coil/' });
  await page.goto(url + PARAMS);
  await expectPlaying(page);
  expect(await page.locator('coil-snake').evaluate((element) => element.seedLink())).toContain(`${url}#`);
});

test('a page whose address a host has given a slash too few or too many', async ({ page, servers, errors }) => {
  const pages = { '/coil': readFileSync('dist/index.html'), '/coil/editor/': readFileSync('dist/editor.html') };
  const { url } = await servers({ base: '/coil/', pages, types: { '': 'text/html' } });
  await page.goto(url.slice(0, -1) + PARAMS);
  await expectPlaying(page);
  await expect(page.locator('body')).toHaveCSS('display', 'flex');
  await page.goto(`${url}editor/`);
  await expect(page.locator('#verdict')).toContainText('Ready to play');
  // A browser looks ahead for files before any script has run.
  expect(errors.splice(0).filter((error) => !/404|MIME/.test(error))).toEqual([]);
});

test("a friend's link opens without Promise.withResolvers", async ({ page }) => {
  await page.addInitScript(() => delete Promise.withResolvers);
  await page.goto(`./${PARAMS}`);
  await expectPlaying(page);
  await expect(page.locator('#unstarted')).toHaveCount(0);
});

for (const [lack, spoil, sentence] of [
  ['light-dark()', () => (CSS.supports = () => false), 'too old'],
  ['WebAssembly', () => delete window.WebAssembly, 'does not let Coil start'],
  ['BroadcastChannel', () => delete window.BroadcastChannel, /could not start[^]*BroadcastChannel/],
]) {
  test(`without ${lack}, every page says why it does not start`, async ({ page, errors }) => {
    await page.addInitScript(spoil);
    for (const name of ['./', 'editor.html', 'workshop.html', 'records.html', 'article.html']) {
      await page.goto(name + PARAMS);
      await expect(page.getByRole('alert').filter({ hasText: sentence }).first(), name).toBeVisible();
    }
    expect(errors.splice(0).filter((error) => !error.includes(lack))).toEqual([]);
  });
}

test('a page whose script is missing says so', async ({ page, site, errors }) => {
  const script = readdirSync('dist').find((name) => /^index-.*js$/.test(name));
  site.pages[`/${script}`] = null;
  await page.goto(`./${PARAMS}`);
  await expect(page.getByRole('alert')).toContainText(script);
  expect(errors.splice(0).filter((error) => !/404/.test(error))).toEqual([]);
});

test("in a frame Space plays and pauses a solver's game, and on paper there are no buttons", async ({ page, site }) => {
  site.pages['/post.html'] = '<!doctype html><iframe src="embed.html#player=loops&speed=1&controls" width="600" height="600"></iframe>';
  await page.goto('post.html');
  const game = page.frameLocator('iframe').locator('coil-snake');
  await game.locator('.board').click();
  for (const name of ['Pause', 'Play', 'Pause']) {
    await expect(game.getByRole('button', { name, exact: true })).toBeVisible();
    await page.keyboard.press('Space');
  }
  await page.emulateMedia({ media: 'print' });
  await expect(game.locator('button:visible')).toHaveCount(0);
});

test('under a strict CSP with Trusted Types', async ({ page, servers }) => {
  await visit(page, servers, { headers: CORS }, strictPolicy);
  await expectPlaying(page);
});

test('in a sandboxed frame', async ({ page, servers }) => {
  await visit(page, servers, { headers: CORS }, undefined, frame('allow-scripts'));
  await expectPlaying(page.frameLocator('iframe'));
});

test('with the wasm under the wrong MIME type', async ({ page, servers }) => {
  await visit(page, servers, { headers: CORS, types: { '.wasm': 'text/plain' } });
  await expectPlaying(page);
});

const FAULTS = {
  'a missing wasm': [{ pages: { [WASM]: null } }, undefined, 'Put that file beside coil.js'],
  'a page in place of the wasm': [{ pages: { [WASM]: '<!doctype html>' } }, undefined, 'not a WebAssembly file'],
  "another release's wasm": [{ pages: { [WASM]: EMPTY_MODULE } }, undefined, 'different releases'],
  'a CSP without wasm': [{}, (host) => strictPolicy(host, ''), "add 'wasm-unsafe-eval'"],
  'a CSP without connect-src': [{}, (host) => strictPolicy(host, undefined, "'none'"), 'connect-src'],
};

for (const [fault, [options, headers, advice]] of Object.entries(FAULTS)) {
  test(`it says what to fix for ${fault}`, async ({ page, servers, errors }) => {
    await visit(page, servers, { ...options, headers: CORS }, headers);
    await expect(page.getByRole('alert')).toContainText(advice);
    await expect(page.getByRole('alert')).toContainText(/reload the page|Try another browser/);
    await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
    expect(errors.splice(0).filter((error) => !/404|Content Security Policy/.test(error))).toEqual([]);
  });
}

for (const sandbox of ['allow-scripts', '']) {
  test(`a frame with sandbox="${sandbox}" and no CORS says what to fix`, async ({ page, servers, errors }) => {
    await visit(page, servers, {}, undefined, frame(sandbox));
    const advice = page.frameLocator('iframe').getByText('Access-Control-Allow-Origin');
    await expect(advice).toBeVisible();
    expect(errors.splice(0).filter((error) => !/CORS|ERR_FAILED|sandboxed/.test(error))).toEqual([]);
  });
}

test('a download that fails twice is tried again, once for all boards', async ({ page, post, errors }) => {
  const answers = [(route) => route.abort(), (route) => route.fulfill({ status: 503 }), (route) => route.continue()];
  await page.route('**/*.wasm', (route) => answers.shift()(route));
  await post(TAG + TAG);
  await page.locator('coil-snake').last().evaluate((element) => element.ready);
  await expectPlaying(page.locator('coil-snake').first());
  expect(answers).toEqual([]);
  expect(errors.splice(0).filter((error) => !/ERR_FAILED|503/.test(error))).toEqual([]);
});

test('a reload gets past a cached script whose release has left the host', async ({ page, servers, errors }) => {
  const script = readFileSync('dist/coil.js', 'utf8');
  const releases = [script.replaceAll(WASM, '/coil-0000000000.wasm')];
  const pages = { get '/coil.js'() { return releases.shift() ?? script; } };
  const renewed = page.waitForEvent('requestfinished', (request) => request.resourceType() === 'fetch' && request.url().endsWith('coil.js'));
  await visit(page, servers, { pages, headers: { ...CORS, 'Cache-Control': 'max-age=86400' } });
  await expect(page.getByRole('alert')).toContainText('reload the page');
  await renewed;
  await page.reload();
  await expectPlaying(page);
  expect(errors.splice(0).filter((error) => !/404/.test(error))).toEqual([]);
});

test('pages name their scripts and styles by content, and the frame needs only its own files', async ({ page, servers }) => {
  const files = readdirSync('dist');
  expect(files.filter((name) => /\.(js|css|wasm)$/.test(name) && !/-\w{8,}\./.test(name))).toEqual(['coil.js', 'sw.js']);
  const others = files.filter((name) => !/^embed|^coil-.*wasm$/.test(name));
  const { url } = await servers({ pages: Object.fromEntries(others.map((name) => [`/${name}`, null])) });
  await page.goto(`${url}embed.html${PARAMS}`);
  await expectPlaying(page);
});

test('a page of 30 still figures loads the wasm once, draws them all, and then does no work', async ({ page, site }) => {
  await page.addInitScript(() => {
    window.unscheduled = requestAnimationFrame.bind(window);
    window.asked = 0;
    for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
      const real = window[name];
      window[name] = (...args) => (window.asked++, real(...args));
    }
  });
  site.pages['/figures.html'] = stillFigures(30);
  await page.goto('figures.html');
  const drawings = () => page.locator('.board canvas:first-of-type').evaluateAll((all) => new Set(all.map((canvas) => canvas.toDataURL())).size);
  await expect.poll(drawings).toBe(30);
  const askedInThirtyFrames = () => page.evaluate(async () => {
    const before = window.asked;
    for (let frame = 0; frame < 30; frame++) await new Promise(window.unscheduled);
    return window.asked - before + document.getAnimations().length;
  });
  await expect.poll(askedInThirtyFrames).toBe(0);
  expect(await askedInThirtyFrames()).toBe(0);
  expect(site.requests.filter((path) => /\.(js|wasm)$/.test(path))).toEqual(['/coil.js', WASM]);
});

for (const [host, answer] of Object.entries({ 'says what is missing': { status: 404 }, 'has a page for every address': { contentType: 'text/html' } })) {
  test(`with only coil.js and its wasm on a host that ${host}, links lead to the post`, async ({ page, post, errors }) => {
    await page.route((url) => !/post|coil\.js$|\.wasm$/.test(url.pathname), (route) => route.fulfill(answer));
    const game = await post('<coil-snake size="6" seed="1"></coil-snake>');
    expect(await game.evaluate((element) => element.seedLink())).toContain(`${page.url()}#size=6x6`);
    expect(errors.splice(0).filter((error) => !/404/.test(error))).toEqual([]);
  });
}
