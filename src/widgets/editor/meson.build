widget_sources += files(
  'cir-code-view.c',
  'cir-gutter.c',
  'cir-notice-bar.c',
  'cir-notice.c',
)
