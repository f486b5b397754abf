/* write-puzzles FOLDER NUMBER…: saves each as NUMBER.js, to be run by a real runtime. */
#include "activities/predict/cir-puzzle.h"

int
main (int argc, char **argv)
{
  for (int i = 2; i < argc; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%s.js", argv[1], argv[i]);
      g_autofree char *source = NULL;
      guint number;

      if (!cir_puzzle_parse_name (argv[i], &number))
        g_error ("%s is no puzzle", argv[i]);
      source = cir_puzzle_dup_source (number);
      if (!g_file_set_contents (path, source, -1, NULL))
        g_error ("Cannot write %s", path);
    }
  return 0;
}
