widget_sources += files(
  'cir-bar-drag.c',
  'cir-marks.c',
  'cir-more-popover.c',
  'cir-shelf-input.c',
  'cir-stage-children.c',
  'cir-stage-item.c',
  'cir-stage.c',
  'cir-theme.c',
  'cir-timeline-bar.c',
  'cir-timeline.c',
)
