page_sources = files(
  'cir-page-box.c',
  'cir-page-control.c',
  'cir-page-look.c',
  'cir-page-prompts.c',
  'cir-page-view.c',
)
widget_sources += page_sources
