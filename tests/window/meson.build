window_test_dep = declare_dependency(
  link_with: static_library('window-harness', 'window-harness.c',
    include_directories: includes,
    dependencies: widgets_dep.partial_dependency(compile_args: true, includes: true),
  ),
  include_directories: include_directories('.'),
  dependencies: widgets_dep,
)

opens_chooser = ['keeping', 'monkey', 'remote']

foreach name : [
  'playing', 'following', 'editing', 'files', 'finding', 'keeping', 'pasting', 'released',
  'showing',
]
  test('window-' + name,
    executable('test-' + name, 'test-' + name + '.c', 'checks.c',
      name in opens_chooser ? 'chooser-leaks.c' : [],
      dependencies: window_test_dep,
    ),
    env: test_env,
    suite: ['window', 'display'],
    depends: runner,
    timeout: 300,
  )
endforeach

# In parts, for its time: it waits for some thousands of frames.
test_layout = executable('test-layout', 'test-layout.c', 'checks.c', dependencies: window_test_dep)
foreach name, path : {'layout': 'desk', 'layout-en': 'projected/en', 'layout-pt': 'projected/pt_BR'}
  test('window-' + name, test_layout,
    args: ['-p', '/window/layout/' + path],
    env: test_env,
    suite: ['window', 'display'],
    depends: runner,
    timeout: 900,
  )
endforeach

# Each on a display of its own, since they take the keyboard and the pointer.
xtest_deps = [dependency('xtst', required: false), dependency('gtk4-x11', required: false)]
xvfb_run = find_program('xvfb-run', required: false)
if xtest_deps[0].found() and xtest_deps[1].found() and xvfb_run.found()
  foreach name : ['calls', 'monkey', 'remote', 'typing']
    test('window-' + name, xvfb_run,
      args: [
        '--auto-servernum', '--server-args', '-screen 0 1280x900x24 -noreset',
        executable('test-' + name, 'test-' + name + '.c', 'checks.c', 'x11-input.c',
          name in opens_chooser ? 'chooser-leaks.c' : [],
          dependencies: [window_test_dep, xtest_deps, dependency('x11')],
        ),
      ],
      env: test_env,
      suite: ['window', 'display'],
      depends: runner,
      timeout: 300,
    )
  endforeach
endif
