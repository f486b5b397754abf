bench_dep = declare_dependency(
  sources: 'bench.c',
  compile_args: '-DSNIPPETS_DIR="@0@"'.format(meson.current_source_dir() / 'snippets'),
  dependencies: gio_dep,
)

foreach name : ['commands', 'export', 'tracing']
  benchmark(name,
    executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: bench_dep),
    args: ciranda,
    timeout: 300,
  )
endforeach

x11_dep = dependency('x11', required: false, disabler: true)
benchmark('launch',
  executable('bench-launch', 'bench-launch.c', dependencies: [bench_dep, x11_dep]),
  args: [
    ciranda,
    executable('empty-window', 'empty-window.c', dependencies: [adwaita_dep, sourceview_dep]),
  ],
  env: test_env,
  timeout: 300,
)

xtest_dep = dependency('xtst', required: false, disabler: true)
benchmark('keystroke',
  executable('bench-keystroke', 'bench-keystroke.c', '../window/x11-input.c',
    dependencies: [
      bench_dep, window_test_dep, x11_dep, xtest_dep,
      dependency('gtk4-x11', required: false, disabler: true),
    ],
  ),
  depends: runner,
  env: test_env,
  timeout: 300,
)

foreach name : ['step', 'folder']
  benchmark(name,
    executable('bench-' + name, 'bench-@0@.c'.format(name),
      dependencies: [bench_dep, window_test_dep],
    ),
    depends: runner,
    env: test_env,
    timeout: 300,
  )
endforeach
