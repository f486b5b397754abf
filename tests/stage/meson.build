stage_test_deps = [scene_dep, i18n_dep]

foreach name : ['palette', 'printed', 'scene', 'flight', 'bands', 'page-layout']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), 'samples.c', dependencies: stage_test_deps),
    env: test_env,
    depends: runner,
    suite: 'stage',
    timeout: 180,
  )
endforeach

test('calls',
  executable('test-calls', 'test-calls.c', 'samples.c', dependencies: [stage_test_deps, lessons_dep]),
  env: test_env,
  depends: runner,
  suite: 'stage',
  timeout: 180,
)

stage_rig = declare_dependency(
  link_with: static_library('stage-rig', 'rig.c', 'samples.c',
    dependencies: widgets_dep.partial_dependency(compile_args: true, includes: true),
    include_directories: includes,
  ),
  dependencies: widgets_dep,
)

foreach name : ['stage', 'timeline']
  test(name + '-widget',
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: stage_rig),
    env: test_env,
    depends: runner,
    suite: ['stage', 'display'],
    timeout: 180,
  )
endforeach

benchmark('stage',
  executable('bench-stage', 'bench-stage.c', dependencies: stage_rig),
  env: test_env,
  depends: runner,
  suite: ['stage', 'display'],
  timeout: 300,
)
