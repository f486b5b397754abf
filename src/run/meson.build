run_deps = [platform_dep, snippet_dep, trace_dep]

run_dep = declare_dependency(
  link_with: static_library('run',
    'cir-run.c',
    include_directories: includes,
    dependencies: run_deps,
  ),
  include_directories: includes,
  dependencies: run_deps,
)
