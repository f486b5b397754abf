test('exam',
  executable('test-exam', 'test-exam.c', '../activities/helpers.c',
    dependencies: [exam_dep, dependency('libxml-2.0')],
  ),
  depends: runner,
  env: test_env,
  suite: 'exam',
  timeout: 900,
)

test('exam-command',
  executable('test-exam-command', 'test-exam-command.c', dependencies: shell_dep),
  depends: ciranda,
  env: test_env,
  suite: 'exam',
  timeout: 300,
)

test('exam-dialog',
  executable('test-exam-dialog', 'test-exam-dialog.c', dependencies: window_test_dep),
  depends: runner,
  env: test_env,
  suite: ['exam', 'display'],
  timeout: 300,
)
