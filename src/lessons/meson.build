lessons_deps = [model_dep, files_dep, i18n_dep, snippet_dep, trace_dep, json_dep]

lessons_dep = declare_dependency(
  link_with: static_library('lessons',
    'cir-course.c',
    'cir-lesson.c',
    'cir-library.c',
    'cir-moment.c',
    'cir-panels.c',
    'cir-progress.c',
    'cir-sheet.c',
    lesson_resources,
    include_directories: includes,
    dependencies: lessons_deps,
  ),
  include_directories: includes,
  dependencies: lessons_deps,
)
