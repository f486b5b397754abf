# Each NAME.out is what both Chromium and Firefox print for NAME.js or NAME.html.
test('dom-snippets', test_snippets,
  args: meson.current_source_dir() / 'cases',
  depends: runner,
  env: test_env,
  suite: 'dom',
  timeout: 120,
)

test('dom-pages', test_snippets,
  args: meson.current_source_dir() / 'pages',
  depends: runner,
  env: test_env,
  suite: 'dom',
  timeout: 120,
)

test('dom-page-tab',
  executable('test-page-tab', 'test-page-tab.c', dependencies: [window_test_dep, laws_dep]),
  depends: runner,
  env: test_env,
  suite: ['dom', 'display'],
  timeout: 180,
)
