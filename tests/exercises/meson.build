foreach name : ['exercises', 'exercise-format']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), '../activities/helpers.c',
      dependencies: activities_dep,
    ),
    depends: runner,
    env: test_env,
    suite: 'exercises',
    timeout: 1800,
  )
endforeach

test('check', executable('test-check', 'test-check.c', dependencies: shell_dep),
  args: '--keep-going',
  depends: ciranda,
  env: test_env,
  suite: 'exercises',
  timeout: 240,
)

test('exercise-window',
  executable('test-exercise-window', 'test-exercise-window.c', dependencies: window_test_dep),
  depends: runner,
  env: test_env,
  suite: ['exercises', 'display'],
  timeout: 300,
)

benchmark('marking', executable('bench-marking', 'bench-marking.c', dependencies: lessons_dep),
  args: [ciranda, files('solutions/retry.txt')],
  timeout: 300,
)
