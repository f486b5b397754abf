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

