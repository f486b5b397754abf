scene_deps = [session_dep, pangocairo_dep, math_dep]
scene_dep = declare_dependency(
  link_with: static_library('scene',
    'cir-drawing.c',
    'cir-flight.c',
    'cir-palette.c',
    'cir-scene.c',
    'cir-scene-box.c',
    'cir-scene-columns.c',
    'cir-scene-loop.c',
    'cir-scene-pane.c',
    'cir-scene-shelf.c',
    'cir-typesetter.c',
    include_directories: includes,
    dependencies: scene_deps,
  ),
  dependencies: scene_deps,
)
