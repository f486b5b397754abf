foreach name, dep : {'snippet': snippet_dep, 'source-file': files_dep, 'wrapping': snippet_dep}
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: dep),
    env: test_env,
    suite: 'snippet',
  )
endforeach
