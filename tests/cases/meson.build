# Each NAME.out is what real browsers, or Node.js, printed for NAME.js.
foreach name : ['browser', 'node', 'reported']
  test('cases-' + name, test_snippets,
    args: meson.current_source_dir() / name,
    depends: runner,
    env: test_env,
    suite: 'cases',
    timeout: 300,
  )
endforeach
