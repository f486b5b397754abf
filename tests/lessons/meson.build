foreach name : ['format', 'progress', 'course', 'lessons']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: lessons_dep),
    env: test_env,
    suite: 'lessons',
    depends: runner,
    timeout: 600,
  )
endforeach

test('window', executable('test-window', 'test-window.c', dependencies: window_test_dep),
  env: test_env,
  suite: ['lessons', 'display'],
  depends: runner,
  timeout: 600,
)
