// The npm package, packed and installed in an app.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { blogPost, expect, recordOf, test } from './fixtures.js';

const FILES = {
  'package.json': '{ "private": true, "type": "module" }',
  'tsconfig.json': '{ "compilerOptions": { "strict": true, "noEmit": true, "module": "preserve", "types": [] }, "files": ["main.ts"] }',
  'index.html': blogPost('./main.ts', '<link rel="icon" href="data:,"><coil-snake player="lookahead" size="10" autoplay></coil-snake>'),
  'main.ts': `import 'coil-snake';
    const game = document.querySelector('coil-snake')!;
    game.setAttribute('link', location.hash);
    game.addEventListener('coil-eat', ({ detail }) => { document.title = detail.score.toFixed() + game.record().mode; });
    // @ts-expect-error A count is a number.
    export const wrong = () => game.seek('far');`,
};

// The tests share one app, and its output folder.
test.describe.configure({ mode: 'default' });

let app;
const run = (command, ...args) => execFileSync(command, args, { cwd: app, encoding: 'utf8', stdio: 'pipe' });
const evaluate = (code) => run('node', '--input-type=module', '--eval', code).trim();

test.beforeAll(() => {
  app = realpathSync(mkdtempSync(join(tmpdir(), 'coil-app-')));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(app, name), text);
  run('npm', 'install', '--offline', '--no-audit', `./${run('npm', 'pack', '--silent', resolve('.')).trim()}`);
});

test.afterAll(() => rmSync(app, { recursive: true }));

test('it has types, and exports the wasm and the frame', () => {
  run(resolve('node_modules/.bin/tsc'));
  for (const name of ['coil.wasm', 'coil.js', 'embed.html', 'dist/embed.html', 'package.json']) {
    expect(existsSync(new URL(evaluate(`console.log(import.meta.resolve('coil-snake/${name}'))`))), name).toBe(true);
  }
});

test('a server can import it', () => {
  expect(evaluate("const { CoilSnake, solvers } = await import('coil-snake'); console.log(typeof CoilSnake, typeof solvers)")).toBe('function function');
});

test('its frame works from where it is installed', async ({ page, servers }) => {
  const { url } = await servers({ root: join(app, 'node_modules/coil-snake/dist') });
  await page.goto(`${url}embed.html#player=loops&size=6&autoplay`);
  await expect.poll(() => recordOf(page.locator('coil-snake')).then(({ length }) => length, () => 0)).toBeGreaterThan(3);
});

// Vite reads NODE_ENV, and leaves it set for the next test.
for (const vite of ['vite', 'vite7']) {
  test(`it plays in an app that ${vite} builds, and its links open there`, async ({ page, servers }) => {
    const { build } = await import(vite);
    process.env.NODE_ENV = 'production';
    await build({ root: app, base: '/app/', logLevel: 'error' });
    const { url } = await servers({ root: join(app, 'dist'), base: '/app/' });
    await page.goto(url);
    await expect(page).toHaveTitle(/^\d+classic$/);
    const game = page.locator('coil-snake');
    const [link, { seed }] = await game.evaluate((element) => [element.seedLink(), element.record()]);
    await page.goto('about:blank');
    await page.goto(link);
    await expect(page).toHaveTitle(/^\d+classic$/);
    expect(await recordOf(game)).toMatchObject({ seed });
  });

  test(`it plays under the development server of ${vite}`, async ({ page }) => {
    const { createServer } = await import(vite);
    process.env.NODE_ENV = 'development';
    const server = await createServer({ root: app, logLevel: 'error', optimizeDeps: { force: true }, server: { host: '127.0.0.1', port: 0 } });
    try {
      await page.goto((await server.listen()).resolvedUrls.local[0]);
      await expect(page).toHaveTitle(/^\d+classic$/);
      await page.goto('about:blank');
    } finally {
      await server.close();
    }
  });
}
