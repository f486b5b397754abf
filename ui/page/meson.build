page_resources = gnome.compile_resources('page-resources', 'page.gresource.xml', c_name: 'cir_page')
ui_resources += page_resources
