// esbuild, with the settings and the two kinds of import that www/base/build.d.ts declares.
import { basename, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';

/**
 * The name of what is built from a source, before its hash: `www/play/main.js` gives `play`.
 * @param {string} source
 */
const stemOf = (source) => source.replace(/^www\//, '').replace(/(\/main)?\.\w+$/, '').replaceAll('/', '-');

export class Compiler {
  /**
   * @param {string} folder Where the files go.
   * @param {string} binary The wasm that they call.
   * @param {ImportMeta['coil']} facts
   */
  constructor(folder, binary, facts) {
    this.binary = binary;
    this.folder = folder;
    this.facts = facts;
  }

  /**
   * Builds each source under a name that holds a hash of its content. Gives, for each, that name and
   * the names of the files that it imports at once.
   * @param {string[]} sources
   * @param {import('esbuild').BuildOptions} [options]
   */
  async hashed(sources, options) {
    const entryPoints = sources.map((source) => ({ in: source, out: stemOf(source) }));
    const { metafile } = await this.#run({ entryPoints, entryNames: '[name]-[hash]', outdir: this.folder, metafile: true, ...options });
    return sources.map((source) => {
      const [path, { imports }] = Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === source);
      const chunks = imports.filter(({ kind }) => kind === 'import-statement');
      return { name: basename(path), imports: chunks.map((chunk) => basename(chunk.path)) };
    });
  }

  /**
   * @param {string} source
   * @param {string} name
   */
  async named(source, name) {
    await this.#run({ entryPoints: [source], outfile: join(this.folder, name) });
  }

  /** @param {import('esbuild').BuildOptions} options */
  #run(options) {
    return build({
      bundle: true,
      minify: true,
      format: 'esm',
      charset: 'utf8',
      logLevel: 'warning',
      alias: { 'coil-snake': './www/coil.js' },
      define: Object.fromEntries(Object.entries(this.facts).map(([name, value]) => [`import.meta.coil.${name}`, JSON.stringify(value)])),
      plugins: [{ name: 'text and url', setup: (plugin) => this.#addImports(plugin) }],
      ...options,
    });
  }

  /** @param {import('esbuild').PluginBuild} plugin */
  #addImports(plugin) {
    plugin.onResolve({ filter: /target\/web\/coil-snake\.js$/ }, () => ({ path: resolve(`target/web/${this.binary}.js`) }));
    plugin.onLoad({ filter: /\.(js|css)$/ }, async ({ path, suffix }) => {
      if (suffix === '?text') {
        const { outputFiles } = await this.#run({ entryPoints: [path], format: 'iife', write: false });
        return { contents: outputFiles[0].text, loader: 'text' };
      }
      if (suffix === '?url') {
        const [{ name }] = await this.hashed([relative('.', path)]);
        return { contents: `export default new URL('./${name}', import.meta.url).href` };
      }
      return undefined;
    });
  }
}
