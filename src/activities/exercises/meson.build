exercise_sources = files(
  'cir-exercise.c',
  'cir-observation.c',
  'cir-scenario-run.c',
  'cir-screen-watch.c',
  'cir-verdict.c',
  'cir-workbook.c',
)
