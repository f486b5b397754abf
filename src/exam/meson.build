exam_deps = [activities_dep, export_dep]

exam_dep = declare_dependency(
  link_with: static_library('exam',
    'cir-close-call.c',
    'cir-exam-files.c',
    'cir-exam-item.c',
    'cir-exam-moodle.c',
    'cir-exam-paper.c',
    'cir-exam-source.c',
    'cir-exam.c',
    include_directories: includes,
    dependencies: exam_deps,
  ),
  dependencies: exam_deps,
)
