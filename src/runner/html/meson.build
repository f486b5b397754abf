html_dep = declare_dependency(
  link_with: static_library('html', 'cir-html.c',
    include_directories: includes,
    dependencies: [json_dep, gumbo_dep],
  ),
  include_directories: includes,
  dependencies: [json_dep, gumbo_dep],
)
