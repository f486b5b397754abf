foreach name : ['exercises', 'puzzles', 'question', 'quiz', 'rounds']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), 'helpers.c', dependencies: quiz_dep),
    depends: runner,
    env: test_env,
    suite: 'quiz',
    timeout: 900,
  )
endforeach

test('activities', executable('test-activities', 'test-activities.c', dependencies: window_test_dep),
  depends: runner,
  env: test_env,
  suite: ['quiz', 'display'],
  timeout: 300,
)
