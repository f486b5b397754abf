nettle_dep = dependency('nettle')

crypto_dep = declare_dependency(
  link_with: static_library('ciranda-crypto', 'cir-crypto.c', 'cir-scrypt.c',
    include_directories: includes,
    dependencies: [glib_dep, nettle_dep],
  ),
  include_directories: includes,
  dependencies: [glib_dep, nettle_dep],
)
