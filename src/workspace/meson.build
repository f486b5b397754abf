workspace_deps = [activities_dep, sourceview_dep]

workspace_dep = declare_dependency(
  link_with: static_library('workspace',
    'cir-code-buffer.c',
    'cir-document.c',
    'cir-draft.c',
    'cir-open-files.c',
    'cir-profile.c',
    'cir-review.c',
    'cir-settings.c',
    'cir-store.c',
    'cir-workspace.c',
    include_directories: includes,
    dependencies: workspace_deps,
  ),
  include_directories: includes,
  dependencies: workspace_deps,
)
