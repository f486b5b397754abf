model_test_dep = declare_dependency(
  link_with: static_library('model-support', 'support.c', 'playing.c', dependencies: session_dep),
  dependencies: session_dep,
)

foreach name : ['getting-around', 'hints', 'narration', 'scheduler', 'session', 'steps', 'variables']
  test('model-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: model_test_dep),
    depends: runner,
    env: test_env,
    suite: 'model',
    timeout: 180,
  )
endforeach

benchmark('scheduler',
  executable('bench-scheduler', 'bench-scheduler.c', dependencies: session_dep),
  depends: runner,
  timeout: 300,
)
