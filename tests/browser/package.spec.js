// The npm package, packed and installed in an app.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { folderElsewhere, pack } from './archives.js';
import { blogPost, expect, recordOf, test } from './fixtures.js';

const COMPILER_OPTIONS = { strict: true, noEmit: true, module: 'preserve', types: [] };

const FILES = {
  'package.json': '{ "private": true, "type": "module" }',
  'tsconfig.json': JSON.stringify({ compilerOptions: COMPILER_OPTIONS, files: ['main.ts'] }),
  'index.html': blogPost('./main.ts', '<link rel="icon" href="data:,"><coil-snake player="lookahead" size="10" autoplay></coil-snake>'),
  'main.ts': `import 'coil-snake';
    const game = document.querySelector('coil-snake')!;
    game.setAttribute('link', location.hash);
    game.addEventListener('coil-eat', ({ detail }) => { document.title = detail.score.toFixed() + game.record().mode; });
    // @ts-expect-error A count is a number.
    export const wrong = () => game.seek('far');`,
};

const JSX = `import 'coil-snake';
  import type { CoilSnake } from 'coil-snake';
  const game = { current: null as CoilSnake | null };
  export const right = [
    <coil-snake key="a" ref={game} className="wide" style={{ height: 520 }} size={10} seed="one" overlay="route" autoplay
      oncoil-end={({ detail }) => detail.score.toFixed()}><p slot="result">Well done</p></coil-snake>,
    <coil-race ref={(race) => { race?.players.trim(); }} players="cycle,planner" size="10x8" seed={1} />,
  ];
  export const wrong = [
    // @ts-expect-error There is no such attribute.
    <coil-snake sides="10" />,
    // @ts-expect-error It is the other tag's.
    <coil-snake players="cycle,planner" />,
    // @ts-expect-error A name is no number.
    <coil-race players={2} />,
    // @ts-expect-error A move has no score.
    <coil-snake oncoil-move={({ detail }) => detail.score} />,
  ];`;

// The tests share one app, and its output folder.
test.describe.configure({ mode: 'default' });

let app;
const run = (command, ...args) => execFileSync(command, args, { cwd: app, encoding: 'utf8', stdio: 'pipe' });
const evaluate = (code) => run('node', '--input-type=module', '--eval', code).trim();

test.beforeAll(() => {
  app = folderElsewhere();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(app, name), text);
  run('npm', 'install', '--offline', '--no-audit', pack(app, 'package'));
});

test.afterAll(() => rmSync(app, { recursive: true }));

test('it has types, and exports the wasm and the frame', () => {
  run(resolve('node_modules/.bin/tsc'));
  for (const name of ['coil.wasm', 'coil.js', 'embed.html', 'dist/embed.html', 'package.json']) {
    expect(existsSync(new URL(evaluate(`console.log(import.meta.resolve('coil-snake/${name}'))`))), name).toBe(true);
  }
});

for (const [framework, packages] of Object.entries({ react: ['@types/react', 'csstype'], preact: ['preact'] })) {
  test(`it has JSX types for both tags in ${framework}`, () => {
    // A project of its own keeps the app free of both frameworks.
    const project = join(app, `with-${framework}`);
    const install = (from, name) => cpSync(join(from, 'node_modules', name), join(project, 'node_modules', name), { recursive: true });
    install(app, 'coil-snake');
    for (const name of packages) install('.', name);
    const compilerOptions = { ...COMPILER_OPTIONS, jsx: 'react-jsx', jsxImportSource: framework };
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['main.tsx'] }));
    writeFileSync(join(project, 'main.tsx'), JSX);
    expect(spawnSync(resolve('node_modules/.bin/tsc'), { cwd: project, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
  });
}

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
