install_dirs = []
foreach name : ['prefix', 'libexecdir', 'libdir', 'datadir', 'localedir']
  install_dirs += '-DCIR_@0@="@1@"'.format(name.to_upper(), get_option(name))
endforeach

i18n_dep = declare_dependency(
  link_with: static_library('i18n', 'cir-language.c', 'cir-paths.c',
    c_args: install_dirs,
    include_directories: includes,
    dependencies: glib_dep,
  ),
  include_directories: includes,
  dependencies: glib_dep,
)
