widget_sources += files(
  'cir-application.c',
  'cir-file-actions.c',
  'cir-header.c',
  'cir-menus.c',
  'cir-narration-line.c',
  'cir-play-actions.c',
  'cir-remote.c',
  'cir-text-scale.c',
  'cir-transport.c',
  'cir-view-actions.c',
  'cir-window-content.c',
  'cir-window.c',
)
