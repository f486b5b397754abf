test('node-loop',
  executable('test-node-loop', 'test-node-loop.c', dependencies: loop_dep),
  env: test_env,
  suite: 'node',
)
