// The hosts that an embed must work on, and what it says where it cannot.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { firefox } from './browsers.js';
import { blogPost, coil, expect, test } from './fixtures.js';

const TAG = '<coil-snake player="lookahead" size="10x10" seed="42" overlay controls autoplay loop></coil-snake>';
const PARAMS = '#player=lookahead&size=10x10&seed=42&overlay&autoplay';
const CORS = { 'Access-Control-Allow-Origin': '*' };
const WASM = `/${readdirSync('dist').find((name) => name.endsWith('.wasm'))}`;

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
  expect(asked).toEqual([blog.url, `${host.url}coil.js`, host.url + WASM.slice(1)]);
});

test('the game page under a sub-path', async ({ page, servers }) => {
  const { url } = await servers({ base: '/games/coil/' });
  await page.goto(url + PARAMS);
  await expectPlaying(page);
  expect(await page.locator('coil-snake').evaluate((element) => element.seedLink())).toContain(`${url}#`);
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
  'a CSP without wasm': [{}, (host) => strictPolicy(host, ''), "add 'wasm-unsafe-eval'"],
  'a CSP without connect-src': [{}, (host) => strictPolicy(host, undefined, "'none'"), 'connect-src'],
};

for (const [fault, [options, headers, advice]] of Object.entries(FAULTS)) {
  test(`it says what to fix for ${fault}`, async ({ page, servers, errors }) => {
    await visit(page, servers, { ...options, headers: CORS }, headers);
    await expect(page.getByRole('alert')).toContainText(advice);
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

test('the packed package has types, and works in a Vite app', async ({ page, servers }, info) => {
  const app = info.outputPath('app');
  const run = (command, ...args) => execFileSync(command, args, { cwd: app, encoding: 'utf8', stdio: 'pipe' });
  mkdirSync(app);
  const files = {
    'package.json': '{ "private": true, "type": "module" }',
    'tsconfig.json': '{ "compilerOptions": { "strict": true, "noEmit": true, "module": "preserve", "types": [] }, "files": ["main.ts"] }',
    'index.html': blogPost('./main.ts', `<link rel="icon" href="data:,">${TAG}`),
    'main.ts': `import 'coil-snake';
      const game = document.querySelector('coil-snake')!;
      game.addEventListener('coil-eat', ({ detail }) => { document.title = detail.score.toFixed() + game.record().mode; });
      // @ts-expect-error A count is a number.
      export const wrong = () => game.seek('far');`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(app, name), text);
  run('npm', 'install', '--offline', '--no-audit', `./${run('npm', 'pack', '--silent', resolve('.')).trim()}`);
  run(resolve('node_modules/.bin/tsc'));
  run(resolve('node_modules/.bin/vite'), 'build');
  await page.goto((await servers({ root: join(app, 'dist') })).url);
  await expect(page).toHaveTitle(/^\d+classic$/);

  const { createServer } = await import('vite');
  const development = await createServer({ root: app, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
  try {
    await page.goto((await development.listen()).resolvedUrls.local[0]);
    await expect(page).toHaveTitle(/^\d+classic$/);
    await page.goto('about:blank');
  } finally {
    await development.close();
  }
});

test('Firefox draws and plays the same game', async ({ site }, info) => {
  test.skip(!firefox, 'Firefox is not installed; FIREFOX can name its path');
  // Playwright cannot drive a stock Firefox, so the page reports by asking for an address.
  site.pages['/smoke.html'] = blogPost('coil.js', `<coil-snake player="planner" size="6" seed="1" speed="200" overlay controls autoplay></coil-snake>
    <script>
      addEventListener('error', ({ message }) => fetch('/report/' + message));
      addEventListener('coil-error', ({ detail }) => fetch('/report/' + detail.message));
      addEventListener('coil-end', ({ detail, target }) => {
        const canvas = target.shadowRoot.querySelector('.board canvas');
        const pixels = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
        const blue = pixels.filter((value, index) => index % 4 === 2 && value > 150).length / (pixels.length / 4);
        fetch('/report/' + (blue > 0.4 ? detail.moves : 'blank'));
      });
    </script>`);
  const profile = info.outputPath('profile');
  mkdirSync(profile);
  writeFileSync(join(profile, 'user.js'), readFileSync('tests/fixtures/firefox-prefs.txt'));
  const browser = spawn(firefox, ['--headless', '--no-remote', '--profile', profile, `${site.url}smoke.html`], { stdio: 'ignore' });
  try {
    const reports = () => site.requests.filter((path) => path.startsWith('/report/'));
    await expect.poll(reports, { timeout: 90_000 }).not.toEqual([]);
    expect(reports()).toEqual([`/report/${JSON.parse(coil(['play', '--json', '--player=planner', '--size=6', '--seed=1'])).moves}`]);
  } finally {
    browser.kill();
    await once(browser, 'exit');
  }
});
