files_dep = declare_dependency(
  link_with: static_library('files', 'cir-source-file.c',
    include_directories: includes,
    dependencies: [platform_dep, sourceview_dep, snippet_dep],
  ),
  include_directories: includes,
  dependencies: [platform_dep, sourceview_dep, snippet_dep],
)
