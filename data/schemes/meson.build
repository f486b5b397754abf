# The editor's colours. GtkSourceView 5.6 cannot read them from a resource.
foreach scheme : ['ciranda.xml', 'ciranda-dark.xml']
  configure_file(input: scheme, output: scheme, copy: true,
    install_dir: get_option('datadir') / 'ciranda/schemes')
endforeach
