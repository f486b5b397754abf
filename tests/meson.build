test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'GSK_RENDERER': 'cairo',
  # What users with no accessibility service get, from the first GTK that can announce.
  'GTK_A11Y': gtk_dep.version().version_compare('>= 4.14') ? 'test' : 'none',
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'LANG': 'C.UTF-8',
})

subdir('snippet')
subdir('loop')
subdir('runner')
subdir('trace')
subdir('cases')
subdir('window')
subdir('node')
subdir('web')
subdir('dom')
subdir('model')
subdir('diagnostics')
subdir('cli')
subdir('lessons')
subdir('activities')
subdir('exercises')
subdir('story')
subdir('export')
subdir('exam')
subdir('stage')
subdir('fuzz')
subdir('bench')
