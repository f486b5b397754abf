widget_sources += files(
  'cir-code-marks.c',
  'cir-code-view.c',
  'cir-completer.c',
  'cir-file-tabs.c',
  'cir-find-bar.c',
  'cir-finding-chip.c',
  'cir-gutter.c',
  'cir-lines.c',
  'cir-notice-bar.c',
  'cir-notice.c',
  'cir-pairing.c',
)
