# Exercises and marking.
