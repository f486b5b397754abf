exercise_resources = gnome.compile_resources('exercise-resources', 'exercises.gresource.xml',
  c_name: 'cir_exercises',
)
