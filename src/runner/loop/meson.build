loop_sources = files(
  'cir-browser-loop.c',
  'cir-loop-clock.c',
  'cir-loop-inputs.c',
  'cir-loop-record.c',
  'cir-loop.c',
  'cir-node-loop.c',
  'cir-node-pool.c',
  'cir-node-races.c',
  'cir-node-timers.c',
  'cir-threads.c',
)

loop_dep = declare_dependency(
  link_with: static_library('loop', loop_sources, dependencies: trace_dep),
  dependencies: trace_dep,
)
