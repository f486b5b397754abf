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

ciranda = executable('ciranda', 'cli/main.c',
  dependencies: [run_dep, dependency('gmodule-no-export-2.0')],
  link_depends: [commands, runner],
  install: true,
)
