parts = []
foreach part : ['cli', 'model', 'stage', 'window', 'page', 'lessons', 'quiz']
  parts += files('../../parts' / part + '.po')
endforeach
catalogue = custom_target(input: parts, output: 'pt_BR.po',
  command: [find_program('msgcat'), '--use-first', '--force-po', '-o', '@OUTPUT@', '@INPUT@'])
custom_target(input: catalogue, output: 'ciranda.mo', build_by_default: true,
  command: [find_program('msgfmt'), '--check-format', '-o', '@OUTPUT@', '@INPUT@'],
  install: true, install_dir: get_option('localedir') / 'pt_BR/LC_MESSAGES')
