snippet_dep = declare_dependency(
  link_with: static_library('snippet',
    'cir-comments.c', 'cir-completions.c', 'cir-form.c', 'cir-snippet.c', 'cir-wrapping.c',
    include_directories: includes,
    dependencies: glib_dep,
  ),
  include_directories: includes,
  dependencies: glib_dep,
)
