laws_dep = declare_dependency(
  link_with: static_library('laws', 'laws.c', dependencies: trace_dep),
  include_directories: '.',
  dependencies: trace_dep,
)

# Other suites run this on their own folders of snippets.
test_snippets = executable('test-snippets', 'test-snippets.c', dependencies: [laws_dep, session_dep])
test('runner-snippets', test_snippets,
  args: meson.current_source_dir() / 'snippets',
  depends: runner,
  env: test_env,
  suite: 'runner',
  timeout: 120,
)

foreach name : ['laws', 'tracing', 'owners', 'sources', 'workers']
  test('runner-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [laws_dep, session_dep]),
    depends: runner,
    env: test_env,
    suite: 'runner',
    timeout: 180,
  )
endforeach
