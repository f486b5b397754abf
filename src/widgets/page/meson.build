widget_sources += files(
  'cir-page-box.c',
  'cir-page-control.c',
  'cir-page-prompts.c',
  'cir-page-view.c',
)
