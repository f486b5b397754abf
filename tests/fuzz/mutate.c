/* A short fuzzing run that is the same every time. Given a folder, writes the seeds there instead.
 */
#include "fuzz.h"

#define SEED 1
#define ROUNDS 5000
#define MAX_CHANGES 6
#define MAX_PIECE 24

static guint
below (GRand *dice, gsize limit)
{
  return limit > 0 ? g_rand_int (dice) % limit : 0;
}

static const char *
pick_seed (GRand *dice, GPtrArray *seeds, gsize *size)
{
  return g_bytes_get_data (seeds->pdata[below (dice, seeds->len)], size);
}

static void
change (GRand *dice, GString *input, GPtrArray *seeds)
{
  gsize size;
  const char *donor = pick_seed (dice, seeds, &size);
  guint from = below (dice, size);
  guint at = below (dice, input->len);
  guint piece = 1 + below (dice, MAX_PIECE);

  switch (below (dice, 8))
    {
    case 0:
      g_string_truncate (input, at);
      break;
    case 1:
    case 2:
      g_string_erase (input, at, MIN (piece, input->len - at));
      break;
    case 3:
    case 4:
      g_string_insert_len (input, at, donor + from, MIN (piece, size - from));
      break;
    default:
      g_string_overwrite_len (input, at, &(char){ below (dice, piece % 2 ? 128 : 256) }, 1);
    }
}

static void
test_mutations (gconstpointer data)
{
  GPtrArray *seeds = (GPtrArray *) data;
  g_autoptr (GRand) dice = g_rand_new_with_seed (SEED);

  g_assert_cmpuint (seeds->len, >, 0);
  for (guint round = 0; round < ROUNDS; round++)
    {
      gsize size;
      const char *seed = pick_seed (dice, seeds, &size);
      g_autoptr (GString) input = g_string_new_len (seed, size);
      g_autofree guint8 *exact = NULL;

      for (guint n = below (dice, MAX_CHANGES); n > 0; n--)
        change (dice, input, seeds);
      /* With no slack after it, a sanitizer sees any read past the end. */
      exact = g_memdup2 (input->str, MAX (input->len, 1));
      LLVMFuzzerTestOneInput (exact, input->len);
    }
}

static int
write_seeds (GPtrArray *seeds, const char *folder)
{
  for (guint i = 0; i < seeds->len; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/seed-%u", folder, i);
      gsize size;
      const char *bytes = g_bytes_get_data (seeds->pdata[i], &size);

      if (!g_file_set_contents (path, bytes, size, NULL))
        return 1;
    }
  return 0;
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  g_test_init (&argc, &argv, NULL);
  fuzz_add_seeds (seeds);
  if (argc > 1)
    return write_seeds (seeds, argv[1]);

  g_test_add_data_func ("/fuzz/mutations", seeds, test_mutations);
  return g_test_run ();
}
