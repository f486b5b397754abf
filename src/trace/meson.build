trace_dep = declare_dependency(
  link_with: static_library('trace',
    'cir-request.c', 'cir-sites.c', 'cir-trace.c', 'cir-transition.c',
    include_directories: includes,
    dependencies: [platform_dep, math_dep],
  ),
  include_directories: includes,
  dependencies: [platform_dep, math_dep],
)

# Apart, so that what only starts a run does not link JSON-GLib.
page_dep = declare_dependency(
  link_with: static_library('page', 'cir-page.c', 'cir-page-motion.c',
    dependencies: [trace_dep, json_dep],
  ),
  dependencies: [trace_dep, json_dep],
)
