stage_resources = gnome.compile_resources('stage-resources', 'stage.gresource.xml', c_name: 'cir_stage')
ui_resources += stage_resources
