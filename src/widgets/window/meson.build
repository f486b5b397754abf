widget_sources += files(
  'cir-application.c',
  'cir-backup.c',
  'cir-code-buffer.c',
  'cir-code-view.c',
  'cir-compare-dialog.c',
  'cir-console-row.c',
  'cir-console-view.c',
  'cir-dialogs.c',
  'cir-document.c',
  'cir-export-dialog.c',
  'cir-file-actions.c',
  'cir-gutter.c',
  'cir-header.c',
  'cir-look.c',
  'cir-menus.c',
  'cir-narration-line.c',
  'cir-notice-bar.c',
  'cir-notice.c',
  'cir-outputs.c',
  'cir-pair-layout.c',
  'cir-play-actions.c',
  'cir-remote.c',
  'cir-settings.c',
  'cir-store.c',
  'cir-transport.c',
  'cir-variables-view.c',
  'cir-view-actions.c',
  'cir-why-view.c',
  'cir-window.c',
  'cir-workbench.c',
  'cir-workspace.c',
)

widgets_deps = [
  adwaita_dep, sourceview_dep, json_dep, math_dep,
  i18n_dep, files_dep, model_dep, lessons_dep, quiz_dep, scene_dep, export_dep,
]
widgets_lib = static_library('widgets', widget_sources, ui_resources,
  include_directories: includes,
  dependencies: widgets_deps,
)

# Whole, or the resources would be left out.
widgets_dep = declare_dependency(link_whole: widgets_lib, dependencies: widgets_deps)
