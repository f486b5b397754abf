widget_sources += files(
  'cir-console-row.c',
  'cir-console-view.c',
  'cir-outputs.c',
  'cir-pair-layout.c',
  'cir-variables-view.c',
  'cir-why-view.c',
)
