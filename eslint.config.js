import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';

const PAGES = ['play', 'article', 'editor', 'workshop', 'records'];
const SHARED = ['base', 'generated', 'draw'];
/** What each part of www/ may import besides itself. Only `coil.js` sees the element's insides. */
const LAYERS = {
  base: ['generated'],
  draw: ['base', 'generated'],
  element: SHARED,
  site: [...SHARED, 'coil.js'],
  ...Object.fromEntries(PAGES.map((page) => [page, [...SHARED, 'coil.js', 'site']])),
};

const zones = Object.entries(LAYERS).map(([layer, below]) => ({
  target: `www/${layer}`,
  from: 'www',
  except: [layer, ...below],
  message: `www/${layer} may import only ${below.join(', ')}.`,
}));

export default [
  { ignores: ['dist', 'target', 'test-results'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  { files: ['www/**', 'tests/**', 'benches/**'], languageOptions: { globals: globals.browser } },
  { ignores: ['www/**'], languageOptions: { globals: globals.node } },
  {
    files: ['www/**'],
    plugins: { 'import-x': importX },
    settings: { 'import-x/resolver-next': [createNodeResolver({ alias: { 'coil-snake': [`${import.meta.dirname}/www/coil.js`] } })] },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones, basePath: import.meta.dirname }],
      'no-restricted-globals': ['error', { name: 'URLSearchParams', message: 'Rust reads and writes links: use linkParams or writeLink.' }],
      // These throw under Trusted Types, and would turn a seed into markup.
      'no-restricted-properties': ['error', { property: 'innerHTML' }, { property: 'insertAdjacentHTML' }],
    },
  },
];
