/* The copy of the user's snippet that survives a crash. Each open window holds one of its own. */
#pragma once

#include "workspace/cir-profile.h"

G_BEGIN_DECLS

typedef struct CirDraft CirDraft;

typedef struct
{
  char *text;     /* NULL if there is no draft */
  char *path;     /* the file that it belongs to, or NULL */
  char *checksum; /* of the text as last read or saved */
} CirDraftContents;

/* Takes a draft that no running window holds, preferring one with unsaved work, and reads it into
 * @contents. Gives @profile a notice for each that is damaged. */
CirDraft *cir_draft_claim (CirProfile *profile, CirDraftContents *contents);
void cir_draft_free (CirDraft *self);

gboolean cir_draft_write (CirDraft *self, const CirDraftContents *contents, GError **error);

gboolean cir_draft_contents_is_modified (const CirDraftContents *contents);
void cir_draft_contents_mark_saved (CirDraftContents *contents);
void cir_draft_contents_clear (CirDraftContents *contents);

/* Pasted CRLF line ends count as the LF that reading the saved file back would give. */
char *cir_draft_checksum (const char *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CirDraftContents, cir_draft_contents_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirDraft, cir_draft_free)

G_END_DECLS
