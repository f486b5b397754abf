widget_sources = []
subdir('stage')
subdir('page')
subdir('lessons')
subdir('quiz')
subdir('window')
