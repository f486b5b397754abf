ui_resources += gnome.compile_resources('cir-quiz-resources', 'quiz.gresource.xml',
  c_name: 'cir_quiz_ui',
)
