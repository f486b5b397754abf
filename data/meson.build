subdir('lessons')
subdir('exercises')
subdir('help')
subdir('schemes')

datadir = get_option('datadir')

# The full path lets the launcher work under a prefix that is not in PATH.
desktop_file = configure_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: datadir / 'applications',
)
metainfo_file = files(app_id + '.metainfo.xml')
icon_file = files(app_id + '.svg')
manual_page = files('ciranda.1')

install_data(metainfo_file, install_dir: datadir / 'metainfo')
install_data(icon_file, install_dir: datadir / 'icons/hicolor/scalable/apps')
install_man(manual_page)

windows_resources = []
if system == 'windows'
  subdir('windows')
endif
