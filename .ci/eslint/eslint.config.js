import js from '@eslint/js';

const INTRINSICS =
  'Array Date JSON Map Promise Proxy Reflect Set Symbol WeakMap WeakSet escape unescape';

const NODE_GLOBALS = 'Buffer URL clearTimeout console process setTimeout structuredClone';

export default [
  // These are data, and many are wrong on purpose.
  { ignores: ['tests/**/cases/', 'tests/**/snippets/'] },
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
    files: ['tests/**'],
    languageOptions: {
      globals: Object.fromEntries(NODE_GLOBALS.split(' ').map((name) => [name, 'readonly'])),
    },
  },
  {
    // The exported page's player runs in a browser, whose globals tsc knows.
    files: ['src/export/**'],
    rules: { 'no-undef': 'off' },
  },
  {
    // The host shares its globals with the snippet, which may declare a `Map` of its own.
    files: ['src/**/host/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...INTRINSICS.split(' ').map((name) => ({ name, message: 'Import it from intrinsics.js.' })),
      ],
    },
  },
];
