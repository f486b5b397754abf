install_dirs = []
foreach name : ['prefix', 'libexecdir', 'libdir', 'datadir', 'localedir']
  install_dirs += '-DCIR_@0@="@1@"'.format(name.to_upper(), get_option(name))
endforeach

platform_deps = [gio_dep]

platform_dep = declare_dependency(
  link_with: static_library('platform',
    'cir-folder.c',
    'cir-paths.c',
    'cir-save.c',
    'cir-system-@0@.c'.format(host_machine.system()),
    c_args: install_dirs,
    include_directories: includes,
    dependencies: [platform_deps, dependency('gio-unix-2.0')],
  ),
  include_directories: includes,
  dependencies: platform_deps,
)
