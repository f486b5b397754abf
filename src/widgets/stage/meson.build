stage_sources = files(
  'cir-cast.c',
  'cir-marks.c',
  'cir-request.c',
  'cir-stage.c',
  'cir-stage-item.c',
  'cir-theme.c',
  'cir-timeline.c',
  'cir-timeline-bar.c',
)
widget_sources += stage_sources
