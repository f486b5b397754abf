widget_sources += files(
  'cir-compare-dialog.c',
  'cir-dialogs.c',
  'cir-export-dialog.c',
  'cir-request-dialog.c',
)
