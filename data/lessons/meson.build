lesson_resources = gnome.compile_resources('cir-course-resources', 'course.gresource.xml',
  c_name: 'cir_course_files',
)
