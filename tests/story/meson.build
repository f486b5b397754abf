test('story-laws',
  executable('test-laws', 'test-laws.c', 'story-claims.c', 'story-world.c',
    dependencies: [activities_dep, lessons_dep],
  ),
  depends: runner,
  env: test_env,
  suite: 'story',
  timeout: 600,
)
