model_test_dep = declare_dependency(
  link_with: static_library('model-support', 'support.c', dependencies: model_dep),
  dependencies: model_dep,
)

foreach name : ['narration', 'offers', 'scheduler', 'session', 'steps']
  test('model-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: model_test_dep),
    depends: runner,
    env: test_env,
    suite: 'model',
    timeout: 180,
  )
endforeach

benchmark('scheduler',
  executable('bench-scheduler', 'bench-scheduler.c', dependencies: model_dep),
  depends: runner,
  timeout: 300,
)
