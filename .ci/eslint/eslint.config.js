import js from '@eslint/js';

const INTRINSICS =
  'Array Date JSON Map Promise Proxy Reflect Set Symbol WeakMap WeakSet escape unescape';

// Only the runner's own JavaScript is linted. Snippets in lessons and tests are wrong on purpose.
export default [
  js.configs.recommended,
  {
    languageOptions: {
      // The most that SpiderMonkey 102 parses.
      ecmaVersion: 2022,
      globals: { Debugger: 'readonly', InternalError: 'readonly', Intl: 'readonly' },
    },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^_' }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    // The host shares its globals with the snippet, which may declare a `Map` of its own.
    files: ['**/host/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...INTRINSICS.split(' ').map((name) => ({ name, message: 'Import it from intrinsics.js.' })),
      ],
    },
  },
];
