export_dep = declare_dependency(
  link_with: static_library('export',
    'cir-export.c',
    'cir-handout.c',
    'cir-listing.c',
    'cir-slide.c',
    'cir-time-sheet.c',
    'cir-worksheet.c',
    include_directories: includes,
    dependencies: [scene_dep, snippet_dep],
  ),
  dependencies: [scene_dep, snippet_dep],
)
