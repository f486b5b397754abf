/* The copy of the user's snippet that survives a crash. Each open window holds one of its own. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct CirBackup CirBackup;

typedef struct
{
  char *text;     /* NULL if there is no draft */
  char *path;     /* the file that it belongs to, or NULL */
  char *checksum; /* of the text as last read or saved */
} CirBackupContents;

/* Takes a draft that no running window holds, preferring one with unsaved work. */
CirBackup *cir_backup_claim (void);
void cir_backup_free (CirBackup *self);

void cir_backup_read (CirBackup *self, CirBackupContents *contents);
gboolean cir_backup_write (CirBackup *self, const CirBackupContents *contents, GError **error);

gboolean cir_backup_contents_is_modified (const CirBackupContents *contents);
void cir_backup_contents_mark_saved (CirBackupContents *contents);
void cir_backup_contents_clear (CirBackupContents *contents);

/* Pasted CRLF line ends count as the LF that reading the saved file back would give. */
char *cir_backup_checksum (const char *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CirBackupContents, cir_backup_contents_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirBackup, cir_backup_free)

G_END_DECLS
