foreach name : ['format', 'progress']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: lessons_dep),
    env: test_env,
    suite: 'lessons',
  )
endforeach
