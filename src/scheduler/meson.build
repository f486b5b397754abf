scheduler_deps = [snippet_dep, trace_dep]

scheduler_dep = declare_dependency(
  link_with: static_library('scheduler',
    'cir-box.c',
    'cir-history-promises.c',
    'cir-history.c',
    'cir-line.c',
    'cir-list.c',
    'cir-moves.c',
    'cir-names.c',
    'cir-promise.c',
    'cir-scheduler-variables.c',
    'cir-scheduler.c',
    'cir-segments.c',
    'cir-steps.c',
    'cir-text.c',
    include_directories: includes,
    dependencies: scheduler_deps,
  ),
  include_directories: includes,
  dependencies: scheduler_deps,
)
