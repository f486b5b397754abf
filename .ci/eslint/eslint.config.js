import js from '@eslint/js';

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
];
