if not is_variable('model_dep')
  run_dep = declare_dependency(sources: files('../../src/model/cir-run.c'), dependencies: [trace_dep, snippet_dep, i18n_dep])
else
  run_dep = model_dep
endif
laws_dep = declare_dependency(
  link_with: static_library('laws', 'laws.c', dependencies: trace_dep),
  include_directories: '.',
  dependencies: trace_dep,
)

# Other suites run this on their own folders of snippets.
test_snippets = executable('test-snippets', 'test-snippets.c', dependencies: [laws_dep, run_dep])
test('runner-snippets', test_snippets,
  args: meson.current_source_dir() / 'snippets',
  depends: runner,
  env: test_env,
  suite: 'runner',
  timeout: 120,
)

foreach name : ['laws', 'tracing']
  test('runner-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [laws_dep, run_dep]),
    depends: runner,
    env: test_env,
    suite: 'runner',
    timeout: 180,
  )
endforeach
