i18n_deps = [platform_dep]

i18n_dep = declare_dependency(
  link_with: static_library('i18n',
    'cir-language.c',
    include_directories: includes,
    dependencies: i18n_deps,
  ),
  include_directories: includes,
  dependencies: i18n_deps,
)
