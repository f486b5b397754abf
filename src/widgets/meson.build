# Each folder may use only those listed before it.
widget_sources = files('cir-announce.c', 'cir-subject.c')
subdir('dialogs')
subdir('stage')
subdir('page')
subdir('lessons')
subdir('activities')
subdir('editor')
subdir('outputs')
subdir('window')

widgets_deps = [adwaita_dep, exam_dep, export_dep, math_dep, scene_dep, workspace_dep]
widgets_lib = static_library('widgets', widget_sources, ui_resources,
  include_directories: includes,
  dependencies: widgets_deps,
)

# Whole, or the resources would be left out.
widgets_dep = declare_dependency(link_whole: widgets_lib, dependencies: widgets_deps)
