if not is_variable('sandbox_dep')
  subdir_done()
endif
foreach name, deps : {'confine': [sandbox_dep], 'language': [i18n_dep]}
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: deps),
    env: test_env,
    suite: 'cli',
  )
endforeach
