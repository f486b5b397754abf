test('trace', executable('test-trace', 'test-trace.c', dependencies: laws_dep),
  env: test_env,
  suite: 'trace',
)
