narration_deps = [scheduler_dep]

narration_dep = declare_dependency(
  link_with: static_library('narration',
    'cir-causes.c',
    'cir-chain.c',
    'cir-narration.c',
    'cir-narrator-loop.c',
    'cir-narrator-notices.c',
    'cir-narrator-promises.c',
    'cir-narrator-scripts.c',
    'cir-narrator-stack.c',
    'cir-narrator-streams.c',
    'cir-narrator-threads.c',
    'cir-narrator-waits.c',
    'cir-narrator.c',
    include_directories: includes,
    dependencies: narration_deps,
  ),
  include_directories: includes,
  dependencies: narration_deps,
)
