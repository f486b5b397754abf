project('ciranda', 'c', 'cpp',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'cpp_std=c++17', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

system = host_machine.system()
app_id = 'app.ciranda.Ciranda'

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
json_dep = dependency('json-glib-1.0')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
sourceview_dep = dependency('gtksourceview-5', version: '>= 5.6')
pangocairo_dep = dependency('pangocairo')
gumbo_dep = dependency('gumbo')
md4c_dep = dependency('md4c')
gif_dep = cc.find_library('gif', has_headers: 'gif_lib.h')
mozjs_dep = dependency('mozjs-128', 'mozjs-115', 'mozjs-102', include_type: 'system')
math_dep = cc.find_library('m', required: false)

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('PACKAGE_VERSION', meson.project_version())
configure_file(output: 'config.h', configuration: config)

# Pinned to the oldest supported libraries, so that a newer call warns on any machine.
project_args = ['-D_GNU_SOURCE', '-DG_LOG_DOMAIN="ciranda"', '-Wno-unused-parameter']
foreach library, version : {'GLIB': '2_74', 'GDK': '4_8', 'ADW': '1_2', 'GTK_SOURCE': '5_6'}
  foreach bound : ['MIN_REQUIRED', 'MAX_ALLOWED']
    project_args += '-D@0@_VERSION_@1@=@0@_VERSION_@2@'.format(library, bound, version)
  endforeach
endforeach
add_project_arguments(project_args, language: ['c', 'cpp'])
add_project_arguments(
  cc.get_supported_arguments('-Wshadow', '-Wmissing-prototypes', '-Wstrict-prototypes',
                             '-Wformat=2', '-Wno-format-nonliteral'),
  language: 'c',
)

includes = include_directories('.', 'src')

subdir('po')
subdir('data')
subdir('ui')
subdir('src')

# They drive X11 and POSIX. build-aux/test-packages tries the Windows build.
if system == 'linux'
  subdir('tests')
endif
