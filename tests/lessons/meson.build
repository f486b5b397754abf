foreach name : ['format', 'progress', 'course', 'lessons', 'plan', 'writing', 'help']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: lessons_dep),
    env: test_env,
    suite: 'lessons',
    depends: runner,
    timeout: 600,
  )
endforeach

foreach name : ['window', 'plan-window', 'writing-window', 'help-window']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', 'teaching.c', '../window/checks.c',
      name in ['plan-window', 'writing-window'] ? '../window/chooser-leaks.c' : [],
      dependencies: window_test_dep,
    ),
    env: test_env,
    suite: ['lessons', 'display'],
    depends: runner,
    timeout: 600,
  )
endforeach
