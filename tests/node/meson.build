test('node-loop',
  executable('test-node-loop', 'test-node-loop.c', dependencies: loop_dep),
  env: test_env,
  suite: 'node',
)

# Each NAME.out is what Node.js 24 printed.
test('node-snippets', test_snippets,
  args: meson.current_source_dir() / 'snippets',
  depends: runner,
  env: test_env,
  suite: 'node',
  timeout: 120,
)

test('node-traces',
  executable('test-node-traces', 'test-node-traces.c', dependencies: [laws_dep, session_dep]),
  depends: runner,
  env: test_env,
  suite: 'node',
  timeout: 120,
)
