window_test_dep = declare_dependency(
  link_with: static_library('window-harness', 'window-harness.c',
    include_directories: includes,
    dependencies: widgets_dep.partial_dependency(compile_args: true, includes: true),
  ),
  include_directories: include_directories('.'),
  dependencies: widgets_dep,
)
