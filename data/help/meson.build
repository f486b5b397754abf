help_resources = gnome.compile_resources('cir-help-resources', 'help.gresource.xml',
  c_name: 'cir_help_files',
  source_dir: ['.', '../../docs'],
)
