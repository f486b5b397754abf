locations = [
  '-DCIR_PROGRAM_SUFFIX="@0@"'.format({'linux': '', 'windows': '.exe'}[system]),
  '-DCIR_LIBRARY_SUFFIX="@0@"'.format({'linux': '.so', 'windows': '.dll'}[system]),
]
foreach name : ['prefix', 'libexecdir', 'libdir', 'datadir', 'localedir']
  locations += '-DCIR_@0@="@1@"'.format(name.to_upper(), get_option(name))
endforeach

platform_deps = [gio_dep]

platform_dep = declare_dependency(
  link_with: static_library('platform',
    'cir-child-@0@.c'.format(system),
    'cir-folder.c',
    'cir-paths.c',
    'cir-save.c',
    'cir-system-@0@.c'.format(system),
    c_args: locations,
    include_directories: includes,
    dependencies: [platform_deps, system == 'linux' ? dependency('gio-unix-2.0') : []],
  ),
  include_directories: includes,
  dependencies: platform_deps,
)
