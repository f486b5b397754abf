subdir('html')
subdir('loop')
subdir('sandbox')

runner_resources = custom_target(
  output: 'runner-resources.c',
  command: [find_program('embed.sh'), meson.current_source_dir(), '@OUTPUT@'],
  build_always_stale: true,
)

runner = executable('ciranda-runner',
  'cir-bridge.c',
  'cir-output.c',
  'cir-watchdog.c',
  'main.c',
  'engine/engine.cpp',
  'engine/hooks.cpp',
  'engine/sources.cpp',
  runner_resources,
  # The engine is built without RTTI, and its headers confuse GCC's check for dangling pointers.
  cpp_args: meson.get_compiler('cpp').get_supported_arguments('-fno-rtti', '-Wno-dangling-pointer'),
  dependencies: [html_dep, loop_dep, mozjs_dep, sandbox_dep, snippet_dep, dependency('threads')],
  install: true,
  install_dir: get_option('libexecdir'),
)
