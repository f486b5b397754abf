ui_resources += gnome.compile_resources('cir-lessons-resources', 'lessons.gresource.xml',
  c_name: 'cir_lessons',
)
