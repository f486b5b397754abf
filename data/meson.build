subdir('lessons')
subdir('exercises')
