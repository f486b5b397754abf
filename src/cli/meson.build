commands_deps = [files_dep, i18n_dep, trace_dep, gio_dep]
foreach name : ['model', 'lessons', 'quiz', 'export', 'widgets']
  commands_deps += get_variable(name + '_dep', [])
endforeach

commands = shared_module('ciranda',
  'cir-cli.c',
  'cir-command.c',
  'cir-command-check.c',
  'cir-command-explain.c',
  'cir-command-export.c',
  'cir-command-lessons.c',
  'cir-command-run.c',
  'cir-command-trace.c',
  'cir-command-window.c',
  'cir-job.c',
  dependencies: commands_deps,
  # Keeps the static libraries' symbols private, which shortens loading.
  link_args: '-Wl,--exclude-libs,ALL',
  install: true,
  install_dir: get_option('libdir') / 'ciranda',
)
