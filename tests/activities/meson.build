foreach name : ['activities', 'practice', 'puzzles', 'question', 'rounds']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), 'helpers.c', dependencies: activities_dep),
    depends: runner,
    env: test_env,
    suite: 'activities',
    timeout: 900,
  )
endforeach

test('activity-panel',
  executable('test-activity-panel', 'test-activity-panel.c', dependencies: window_test_dep),
  depends: runner,
  env: test_env,
  suite: ['activities', 'display'],
  timeout: 300,
)


executable('write-puzzles', 'write-puzzles.c', dependencies: activities_dep)
