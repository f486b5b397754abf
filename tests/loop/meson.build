test('browser-loop',
  executable('test-browser-loop', 'test-browser-loop.c', dependencies: [loop_dep, snippet_dep]),
  env: test_env,
  suite: 'loop',
)
