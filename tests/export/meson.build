export_test_deps = [export_dep, i18n_dep, dependency('gio-unix-2.0')]
export_tests = {
  'export': ['test-export.c'],
  'web-page': ['test-web-page.c', 'page-rig.c', 'chromium.c'],
  'web-predict': ['test-web-predict.c', 'page-rig.c', 'chromium.c'],
}
foreach name, sources : export_tests
  test(name, executable('test-' + name, sources, dependencies: export_test_deps),
    env: test_env,
    depends: runner,
    suite: 'export',
    timeout: 400,
  )
endforeach

test('export-command',
  executable('test-export-command', 'test-command.c', dependencies: shell_dep),
  args: '--keep-going',
  depends: ciranda,
  env: test_env,
  suite: 'export',
  timeout: 240,
)
