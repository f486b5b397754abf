/* The folder of an opened file, as a run of that file may see it: what is in it and below it, and
 * nothing else. Any thread may use it. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define CIR_FOLDER_MAX_FILE_MB 1
#define CIR_FOLDER_MAX_TOTAL_MB 16
#define CIR_FOLDER_MAX_PATHS 4096

typedef enum
{
  CIR_ENTRY_MISSING,
  CIR_ENTRY_FILE,
  CIR_ENTRY_FOLDER,
  CIR_ENTRY_OUTSIDE,    /* the path itself leaves the folder */
  CIR_ENTRY_LINK,       /* a link on the way does */
  CIR_ENTRY_LARGE,      /* the file is over its limit */
  CIR_ENTRY_EXCESS,     /* the run has asked for too many paths or bytes in all */
  CIR_ENTRY_UNREADABLE, /* for lack of permission, or because it is a device or a pipe */
  CIR_N_ENTRY_KINDS
} CirEntryKind;

/* Indexed by CirEntryKind, and ended by NULL. */
extern const char *const cir_entry_kind_names[];

#define CIR_TYPE_FOLDER (cir_folder_get_type ())
G_DECLARE_FINAL_TYPE (CirFolder, cir_folder, CIR, FOLDER, GObject)

/* Reads nothing yet. @file: the path of the opened file */
CirFolder *cir_folder_new (const char *file);

/**
 * cir_folder_look_up:
 * @path: relative to the folder, and untrusted
 * @contents: (out) (transfer full): a file's bytes, or a folder's names with a slash after each;
 *   otherwise empty
 *
 * The answer for a path never changes, so that a run can be repeated exactly.
 */
CirEntryKind cir_folder_look_up (CirFolder *self, const char *path, GBytes **contents);

/* Returns: (transfer full): the absolute paths inside the folder that were looked up */
GStrv cir_folder_dup_paths (CirFolder *self);

/* Whether the disk would now give another answer for one of them. */
gboolean cir_folder_has_changed (CirFolder *self);

G_END_DECLS
