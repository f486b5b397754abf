session_deps = [diagnostics_dep, i18n_dep]

session_dep = declare_dependency(
  link_with: static_library('session',
    'cir-anchor.c',
    'cir-driver.c',
    'cir-folder-watch.c',
    'cir-panels.c',
    'cir-player.c',
    'cir-session.c',
    'cir-shelf-view.c',
    'cir-view.c',
    include_directories: includes,
    dependencies: session_deps,
  ),
  include_directories: includes,
  dependencies: session_deps,
)
