sandbox_dep = declare_dependency(
  link_with: static_library('sandbox', 'cir-confine.c',
    include_directories: includes,
    dependencies: [glib_dep, seccomp_dep],
  ),
  include_directories: includes,
  dependencies: [glib_dep, seccomp_dep],
)
