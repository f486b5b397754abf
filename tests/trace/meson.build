test('trace', executable('test-trace', 'test-trace.c', dependencies: laws_dep),
  env: test_env,
  suite: 'trace',
)

test('page', executable('test-page', 'test-page.c', dependencies: [page_dep, run_dep]),
  depends: runner,
  env: test_env,
  suite: 'trace',
)
