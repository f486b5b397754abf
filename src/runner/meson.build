subdir('crypto')
subdir('html')
subdir('loop')
subdir('sandbox')

runner_resources = gnome.compile_resources('runner-resources', 'runner.gresource.xml',
  c_name: 'runner',
)

# The engine is built without RTTI, and its headers confuse GCC's check for dangling pointers.
engine_args = meson.get_compiler('cpp').get_supported_arguments('-fno-rtti', '-Wno-dangling-pointer')

precompile = executable('precompile', 'engine/precompile.cpp', runner_resources,
  cpp_args: engine_args,
  dependencies: [gio_dep, mozjs_dep],
  include_directories: includes,
)
bytecode_resources = gnome.compile_resources('bytecode-resources', 'bytecode.gresource.xml',
  c_name: 'bytecode',
  dependencies: custom_target(output: 'bytecode', command: [precompile, '@OUTPUT@']),
  source_dir: meson.current_build_dir(),
)

runner = executable('ciranda-runner',
  'cir-bridge.c',
  'cir-input.c',
  'cir-output.c',
  'cir-watchdog.c',
  'cir-workers.c',
  'main.c',
  'engine/bytecode.cpp',
  'engine/engine.cpp',
  'engine/hooks.cpp',
  'engine/parcels.cpp',
  'engine/programs.cpp',
  'engine/sources.cpp',
  runner_resources,
  bytecode_resources,
  cpp_args: engine_args,
  dependencies: [
    crypto_dep, html_dep, loop_dep, mozjs_dep, sandbox_dep, snippet_dep, dependency('threads'),
  ],
  link_args: stack_args,
  install: true,
  install_dir: get_option('libexecdir'),
)
