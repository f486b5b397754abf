# Each folder may use only those listed before it.
subdir('i18n')
subdir('snippet')
subdir('files')
subdir('trace')
subdir('runner')
subdir('model')
subdir('lessons')
subdir('quiz')
subdir('scene')
subdir('export')
subdir('widgets')
subdir('cli')

ciranda = executable('ciranda', 'cli/main.c',
  dependencies: [model_dep, i18n_dep, dependency('gmodule-no-export-2.0')],
  link_depends: [commands, runner],
  install: true,
)
