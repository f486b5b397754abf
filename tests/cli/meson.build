shell_dep = declare_dependency(
  sources: 'shell.c',
  compile_args: [
    '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
    '-DBUILD_DIR="@0@"'.format(meson.project_build_root()),
    '-DPREFIX="@0@"'.format(get_option('prefix')),
  ],
  include_directories: includes,
  dependencies: gio_dep,
)

cli_tests = {
  'commands': shell_dep,
  'confine': sandbox_dep,
  'install': shell_dep,
  'language': i18n_dep,
  'launch': shell_dep,
  'limits': shell_dep,
  'neighbours': shell_dep,
  'pasted': shell_dep,
  'run': session_dep,
}
foreach name, dep : cli_tests
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: dep),
    args: '--keep-going',
    depends: ciranda,
    env: test_env,
    suite: 'cli',
    timeout: 240,
  )
endforeach
