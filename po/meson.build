subdir('pt_BR/LC_MESSAGES')
