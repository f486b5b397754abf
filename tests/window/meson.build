window_test_dep = declare_dependency(
  link_with: static_library('window-harness', 'window-harness.c',
    include_directories: includes,
    dependencies: widgets_dep.partial_dependency(compile_args: true, includes: true),
  ),
  include_directories: include_directories('.'),
  dependencies: widgets_dep,
)

foreach name : ['playing', 'editing', 'files', 'keeping', 'released', 'showing']
  test('window-' + name,
    executable('test-' + name, 'test-' + name + '.c', 'checks.c', dependencies: window_test_dep),
    env: test_env,
    suite: ['window', 'display'],
    depends: runner,
    timeout: 300,
  )
endforeach
