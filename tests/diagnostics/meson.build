foreach name : ['findings', 'orders', 'pastes']
  test('diagnostics-' + name,
    executable('test-' + name, 'test-' + name + '.c',
      include_directories: '../model',
      dependencies: [model_test_dep, laws_dep, lessons_dep],
    ),
    args: meson.current_source_dir() / 'snippets' / name,
    depends: runner,
    env: test_env,
    suite: 'diagnostics',
    timeout: 240,
  )
endforeach
