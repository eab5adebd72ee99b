// What a page does before its own script: it puts its address right, and watches for a failed start.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { buildSync } from 'esbuild';

const catalogues = JSON.parse(readFileSync('target/web/words/page.json', 'utf8'));
/** In every language, since no script has chosen one. */
const sentences = Object.entries(catalogues).map(([lang, { unstarted }]) => ({ tag: 'p', attrs: { lang }, children: unstarted }));

/** They are inline, since no file may load, and in old syntax, since the browser may be. */
const inline = (name) => buildSync({ entryPoints: [`www/site/first/${name}.js`], bundle: true, minify: true, write: false, target: 'es2015' }).outputFiles[0].text.trim();

/** @param {string} path The page's. */
export const firstTags = (path) => [
  { tag: 'script', attrs: { 'data-page': basename(path, '.html') }, children: inline('address') },
  { tag: 'noscript', children: sentences, injectTo: 'body-prepend' },
  { tag: 'div', attrs: { id: 'unstarted', role: 'alert', hidden: true }, children: [...sentences, { tag: 'code' }], injectTo: 'body-prepend' },
  { tag: 'script', children: inline('watch'), injectTo: 'body-prepend' },
];
