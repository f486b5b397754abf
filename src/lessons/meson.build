lessons_deps = [session_dep, files_dep, json_dep, md4c_dep]

lessons_dep = declare_dependency(
  link_with: static_library('lessons',
    'cir-course.c',
    'cir-glossary.c',
    'cir-lesson-file.c',
    'cir-lesson-writer.c',
    'cir-lesson.c',
    'cir-library.c',
    'cir-manual.c',
    'cir-manuscript.c',
    'cir-moment.c',
    'cir-plan.c',
    'cir-progress.c',
    'cir-syllabus.c',
    help_resources,
    lesson_resources,
    include_directories: includes,
    dependencies: lessons_deps,
  ),
  include_directories: includes,
  dependencies: lessons_deps,
)
