sandbox_deps = [glib_dep]
if system == 'linux'
  sandbox_deps += dependency('libseccomp')
endif

sandbox_dep = declare_dependency(
  link_with: static_library('sandbox', 'cir-sandbox-@0@.c'.format(system),
    include_directories: includes,
    dependencies: sandbox_deps,
  ),
  include_directories: includes,
  dependencies: sandbox_deps,
)
