fuzz_targets = {
  'directives': [snippet_dep],
  'trace': [trace_dep, json_dep],
  'page': [page_dep],
  'lesson': [lessons_dep],
}
fuzz_args = '-DLESSONS_DIR="@0@"'.format(meson.project_source_root() / 'data/lessons')

foreach name, deps : fuzz_targets
  source = 'fuzz-@0@.c'.format(name)
  test('fuzz-' + name,
    executable('fuzz-' + name, source, 'mutate.c', c_args: fuzz_args, dependencies: deps),
    env: test_env,
    suite: 'fuzz',
  )

  # build-aux/fuzz configures a build this way.
  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable('libfuzzer-' + name, source,
      c_args: fuzz_args,
      link_args: '-fsanitize=fuzzer',
      dependencies: deps,
    )
  endif
endforeach
