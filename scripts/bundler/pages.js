// Builds the scripts and style sheets that each www/NAME.html names, and points the page at the results.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withPreview } from './previews.js';
import { withProse } from './prose.js';

const TAG = /<(?:script|link)\b[^>]*\b(?:src|href)="([\w./-]+\.(?:js|css))"[^>]*>/g;
const TRUNK_TAG = /<link data-trunk[^>]*>\n/g;
const SHARED = { splitting: true, chunkNames: 'shared-[hash]' };
const ALONE = {};
const CLASSIC = { format: 'iife' };

/**
 * The site's modules share chunks, and so one element and one wasm instance. The frame's stands alone,
 * to be copied without the site. A classic script stays classic: a sandboxed frame loads it without CORS.
 * @param {string} page
 * @param {string} tag
 */
function optionsFor(page, tag) {
  if (tag.startsWith('<script') && !tag.includes('type="module"')) return CLASSIC;
  return page === 'embed.html' ? ALONE : SHARED;
}

/**
 * @param {import('./compiler.js').Compiler} compiler
 * @param {import('./compiler.js').Compiler} forFrame
 */
export async function buildPages(compiler, forFrame) {
  const pages = readdirSync('www').filter((name) => name.endsWith('.html')).map((page) => (
    // Trunk has already rewritten index.html, adding its live reload when it serves.
    { page, html: withProse(readFileSync(join(page === 'index.html' ? compiler.folder : 'www', page), 'utf8')) }
  ));
  const wanted = pages.flatMap(({ page, html }) => (
    [...html.matchAll(TAG)].map(([tag, path]) => ({ source: join('www', path), options: optionsFor(page, tag) }))
  ));

  const built = new Map();
  for (const options of [SHARED, ALONE, CLASSIC]) {
    const sources = wanted.filter((entry) => entry.options === options).map(({ source }) => source);
    (await (options === ALONE ? forFrame : compiler).hashed(sources, options)).forEach((output, index) => built.set(sources[index], output));
  }

  for (const { page, html } of pages) {
    writeFileSync(join(compiler.folder, page), withPreview(html).replace(TRUNK_TAG, '').replace(TAG, (tag, path) => {
      const { name, imports } = built.get(join('www', path));
      return [...imports.map((chunk) => `<link rel="modulepreload" href="${chunk}">`), tag.replace(path, name)].join('\n');
    }));
  }
}
