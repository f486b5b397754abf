subdir('exercises')

activities_deps = [lessons_dep, math_dep, page_dep]

activities_dep = declare_dependency(
  link_with: static_library('activities',
    'cir-activities.c',
    'common/cir-dice.c',
    'common/cir-job-graph.c',
    'common/cir-rule.c',
    'common/cir-staging.c',
    'loop-game/cir-loop-game.c',
    'loop-game/cir-round.c',
    'predict/cir-misreading.c',
    'predict/cir-mistake-replay.c',
    'predict/cir-mistake.c',
    'predict/cir-outline.c',
    'predict/cir-practice.c',
    'predict/cir-precedence.c',
    'predict/cir-prediction.c',
    'predict/cir-probes.c',
    'predict/cir-puzzle-writer.c',
    'predict/cir-puzzle.c',
    'predict/cir-question.c',
    'predict/cir-tally.c',
    'predict/cir-typed-order.c',
    exercise_sources,
    exercise_resources,
    include_directories: includes,
    dependencies: activities_deps,
  ),
  include_directories: includes,
  dependencies: activities_deps,
)
