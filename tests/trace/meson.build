test('trace', executable('test-trace', 'test-trace.c', dependencies: trace_dep),
  env: test_env,
  suite: 'trace',
)
