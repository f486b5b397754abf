ui_resources = []
subdir('stage')
subdir('page')
subdir('lessons')
subdir('quiz')
subdir('window')
