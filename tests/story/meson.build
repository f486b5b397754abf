story_laws = executable('test-laws', 'test-laws.c', 'story-claims.c', 'story-conditions.c',
  'story-judge.c', 'story-slots.c', 'story-world.c',
  dependencies: [activities_dep, lessons_dep],
)

test('story-laws', story_laws, depends: runner, env: test_env, suite: 'story', timeout: 600)

story_folders = {
  'streams': ['cases/browser/streams', 'cases/node/streams'],
  'threads': ['cases/browser/workers', 'cases/node/workers', 'cases/node/pool'],
  'files': ['cases/browser/files', 'cases/node/files', 'dom/pages'],
}
foreach name, folders : story_folders
  paths = []
  foreach folder : folders
    paths += meson.project_source_root() / 'tests' / folder
  endforeach
  test('story-' + name, story_laws,
    args: paths,
    depends: runner,
    env: test_env,
    suite: 'story',
    timeout: 600,
  )
endforeach
