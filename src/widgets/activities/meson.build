widget_sources += files(
  'cir-activity-panel.c',
  'cir-choices.c',
  'cir-exam-dialog.c',
  'cir-exercise-view.c',
  'cir-failure-view.c',
  'cir-hands-view.c',
  'cir-loop-view.c',
  'cir-order-view.c',
  'cir-practice-bar.c',
  'cir-review-view.c',
  'cir-typing-view.c',
  'cir-vote-view.c',
)
