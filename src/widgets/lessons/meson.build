widget_sources += files(
  'cir-lesson-bar.c',
  'cir-lesson-row.c',
  'cir-lesson-sidebar.c',
  'cir-prose.c',
)
