widget_sources += files(
  'cir-compare-dialog.c',
  'cir-dialogs.c',
  'cir-export-dialog.c',
  'cir-marking-dialog.c',
  'cir-marks-table.c',
  'cir-orders-dialog.c',
  'cir-outcome-card.c',
  'cir-request-dialog.c',
)
