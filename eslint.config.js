import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist', 'target', 'test-results'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  { files: ['www/**', 'tests/**', 'benches/**'], languageOptions: { globals: globals.browser } },
  { ignores: ['www/**'], languageOptions: { globals: globals.node } },
  {
    // These throw under Trusted Types, and would turn a seed into markup.
    files: ['www/**'],
    rules: { 'no-restricted-properties': ['error', { property: 'innerHTML' }, { property: 'insertAdjacentHTML' }] },
  },
];
