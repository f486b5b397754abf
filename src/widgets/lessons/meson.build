widget_sources += files(
  'cir-lesson-bar.c',
  'cir-lesson-editor.c',
  'cir-lesson-row.c',
  'cir-lesson-sidebar.c',
  'cir-note-box.c',
  'cir-plan-dialog.c',
  'cir-plan-files.c',
  'cir-prose.c',
)
