foreach name : ['format', 'progress', 'course', 'lessons']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: lessons_dep),
    env: test_env,
    suite: 'lessons',
    depends: runner,
    timeout: 180,
  )
endforeach
