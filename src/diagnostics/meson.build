diagnostics_deps = [narration_dep, run_dep]

diagnostics_dep = declare_dependency(
  link_with: static_library('diagnostics',
    'cir-comparison.c',
    'cir-hints.c',
    'cir-problem.c',
    'cir-source.c',
    'cir-stand-ins.c',
    include_directories: includes,
    dependencies: diagnostics_deps,
  ),
  include_directories: includes,
  dependencies: diagnostics_deps,
)
