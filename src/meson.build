# As much as Linux gives a main thread.
stack_args = system == 'windows' ? ['-Wl,--stack,8388608'] : []

# Each folder may use only those listed before it, and the headers in common/.
subdir('platform')
subdir('i18n')
subdir('snippet')
subdir('files')
subdir('trace')
subdir('runner')
subdir('run')
subdir('scheduler')
subdir('narration')
subdir('diagnostics')
subdir('session')
subdir('lessons')
subdir('activities')
subdir('workspace')
subdir('scene')
subdir('export')
subdir('exam')
subdir('widgets')
subdir('cli')

launcher_deps = [run_dep, dependency('gmodule-no-export-2.0')]

ciranda = executable('ciranda', 'cli/main.c', windows_resources,
  dependencies: launcher_deps,
  link_args: stack_args,
  link_depends: [commands, runner],
  win_subsystem: 'windows',
  install: true,
)

# A terminal waits only for a console program, and finds a .com before the .exe of the same name.
if system == 'windows'
  executable('ciranda', 'cli/main.c', windows_resources,
    dependencies: launcher_deps,
    link_args: stack_args,
    name_suffix: 'com',
    install: true,
  )
endif
