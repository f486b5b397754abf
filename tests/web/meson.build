# Each NAME.out is what both Chromium and Firefox print for NAME.js.
test('web-snippets', test_snippets,
  args: meson.current_source_dir() / 'cases',
  depends: runner,
  env: test_env,
  suite: 'web',
  timeout: 120,
)

test('web-browser',
  executable('test-browser', 'test-browser.c', dependencies: [laws_dep, session_dep]),
  depends: runner,
  env: test_env,
  suite: 'web',
  timeout: 120,
)
