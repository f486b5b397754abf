trace_dep = declare_dependency(
  link_with: static_library('trace', 'cir-request.c', 'cir-trace.c', 'cir-transition.c',
    include_directories: includes,
    dependencies: [gio_dep, math_dep],
  ),
  include_directories: includes,
  dependencies: [gio_dep, math_dep],
)
