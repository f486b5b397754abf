#include "platform/cir-paths.h"

#define INSTALLED_RUNNER CIR_LIBEXECDIR "/ciranda-runner" CIR_PROGRAM_SUFFIX
#define COMMANDS "libciranda" CIR_LIBRARY_SUFFIX

static gboolean
holds (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static gboolean
is_build_dir (const char *folder)
{
  return holds (folder, "build.ninja");
}

/* Returns: the nearest build directory or installed prefix above the executable */
static char *
find_root (void)
{
  g_autofree char *folder = cir_system_dup_executable ();

  while (folder != NULL && *g_path_skip_root (folder) != '\0')
    {
      g_autofree char *child = folder;

      folder = g_path_get_dirname (child);
      if (is_build_dir (folder) || holds (folder, INSTALLED_RUNNER))
        return g_steal_pointer (&folder);
    }
  return g_strdup (CIR_PREFIX);
}

static char *
dup_path (const char *built, const char *installed)
{
  static char *root;

  if (g_once_init_enter (&root))
    g_once_init_leave (&root, find_root ());
  return g_canonicalize_filename (is_build_dir (root) ? built : installed, root);
}

char *
cir_paths_dup_runner (void)
{
  return dup_path ("src/runner/ciranda-runner" CIR_PROGRAM_SUFFIX, INSTALLED_RUNNER);
}

char *
cir_paths_dup_locale_dir (void)
{
  return dup_path ("po", CIR_LOCALEDIR);
}

char *
cir_paths_dup_commands (void)
{
  return dup_path ("src/cli/" COMMANDS, CIR_LIBDIR "/ciranda/" COMMANDS);
}

char *
cir_paths_dup_schemes_dir (void)
{
  return dup_path ("data/schemes", CIR_DATADIR "/ciranda/schemes");
}

char *
cir_paths_dup_own (CirOwnFolder kind, const char *name)
{
  g_autofree char *folder = cir_system_dup_own_folder (kind);

  return g_build_filename (folder, name, NULL);
}
