widget_sources += files(
  'cir-glossary-dialog.c',
  'cir-help-window.c',
  'cir-lesson-bar.c',
  'cir-lesson-editor.c',
  'cir-lesson-row.c',
  'cir-lesson-sidebar.c',
  'cir-manual-view.c',
  'cir-note-box.c',
  'cir-plan-dialog.c',
  'cir-plan-files.c',
  'cir-prose.c',
  'cir-term-card.c',
)
