// The site's wasm with all its exports, for what no page calls.
import { readdirSync, readFileSync } from 'node:fs';

/** Pages for `serve`. A script on `bare.html` gets the exports from `bare.js`. */
export function bareWasm() {
  const wasm = readdirSync(process.env.DIST ?? 'dist').find((name) => /^site-.*\.wasm$/.test(name));
  return {
    '/bare.html': '<!doctype html><title>Bare</title>',
    '/glue.js': readFileSync('target/web/coil-snake.js'),
    '/bare.js': `import init from './glue.js'; export * from './glue.js'; await init({ module_or_path: '${wasm}' });`,
  };
}
