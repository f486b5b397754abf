# Each NAME.out is what both Chromium and Firefox print for NAME.js.
test('dom-snippets', test_snippets,
  args: meson.current_source_dir() / 'cases',
  depends: runner,
  env: test_env,
  suite: 'dom',
  timeout: 120,
)
