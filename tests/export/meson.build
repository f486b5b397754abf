test('export',
  executable('test-export', 'test-export.c', dependencies: [export_dep, i18n_dep]),
  env: test_env,
  depends: runner,
  suite: 'export',
  timeout: 180,
)
