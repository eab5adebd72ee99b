// Vite, with the settings and the kinds of import that www/base/build.d.ts declares.
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { build } from 'vite';

/** The first browsers with CSS `light-dark()`. For older ones Vite would rewrite it. */
const BROWSERS = ['chrome123', 'firefox120', 'safari17.5'];
const TEXT_AND_URL = [
  { find: /\.css\?text$/, replacement: '.css?inline' },
  { find: /\.txt$/, replacement: '.txt?raw' },
  { find: /\.js\?url$/, replacement: '.js?worker&url' },
];

const imports = {
  name: 'imports',
  // The glue's own way to find its wasm goes unused, and Vite would warn that the file is not there.
  transform: (code, id) => (id.includes('/target/web/coil-') ? code.replace('new URL(', '$&/* @vite-ignore */') : undefined),
  // Vite has no way to give a bundled script as a string.
  load(id) {
    if (!id.endsWith('.js?text')) return undefined;
    const { outputFiles } = buildSync({ entryPoints: [id.replace('?text', '')], bundle: true, minify: true, write: false });
    return `export default ${JSON.stringify(outputFiles[0].text)}`;
  },
};

/**
 * Builds pages or scripts of www/, and gives the files written. Sources that are built together share chunks,
 * and so one element and one wasm instance.
 * @param {string[]} sources
 * @param {{ folder: string, binary: string, facts: ImportMeta['coil'] }} target Where the files go, and the wasm that they call.
 * @param {{ name?: string, plugins?: import('vite').Plugin[] }} [options]
 */
export async function compile(sources, { folder, binary, facts }, { name = '[name]-[hash].js', plugins = [] } = {}) {
  const glue = { find: /.*\/target\/web\/coil-snake\.js$/, replacement: resolve(`target/web/${binary}.js`) };
  const hashed = { chunkFileNames: 'shared-[hash].js', hashCharacters: 'hex' };
  const { output } = await build({
    configFile: false,
    root: 'www',
    base: './',
    logLevel: 'warn',
    plugins: [imports, ...plugins],
    define: Object.fromEntries(Object.entries(facts).map(([fact, value]) => [`import.meta.coil.${fact}`, JSON.stringify(value)])),
    resolve: { alias: [{ find: 'coil-snake', replacement: resolve('www/coil.js') }, glue, ...TEXT_AND_URL] },
    worker: { format: 'es', plugins: () => [imports], rolldownOptions: { output: hashed } },
    build: {
      outDir: resolve(folder),
      emptyOutDir: false,
      assetsDir: '',
      assetsInlineLimit: 0,
      target: BROWSERS,
      // The workshop's editor and the package's inlined wasm are large on purpose.
      chunkSizeWarningLimit: Infinity,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: sources.map((source) => resolve('www', source)),
        output: { entryFileNames: name, ...hashed },
        preserveEntrySignatures: 'exports-only',
        checks: { bundlerTimings: false },
      },
    },
  });
  return output;
}
