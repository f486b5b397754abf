nettle_dep = dependency('nettle')

crypto_dep = declare_dependency(
  link_with: static_library('ciranda-crypto', 'cir-crypto.c', 'cir-scrypt.c', 'cir-zlib.c',
    include_directories: includes,
    dependencies: [gio_dep, nettle_dep],
  ),
  include_directories: includes,
  dependencies: [gio_dep, nettle_dep],
)
