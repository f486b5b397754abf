pictures = []
foreach size : ['16', '24', '32', '48', '256']
  pictures += custom_target(input: icon_file, output: size + '.png',
    command: ['rsvg-convert', '--width', size, '--height', size, '--output', '@OUTPUT@', '@INPUT@'],
  )
endforeach

windows_resources = import('windows').compile_resources(
  configure_file(input: 'ciranda.rc.in', output: 'ciranda.rc', configuration: {
    'version': meson.project_version(),
    'numbers': meson.project_version().replace('.', ','),
  }),
  depends: custom_target(input: pictures, output: 'ciranda.ico',
    command: ['icotool', '--create', '--output', '@OUTPUT@', '@INPUT@'],
  ),
  depend_files: 'ciranda.manifest',
  include_directories: include_directories('.'),
)
