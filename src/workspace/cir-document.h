/* The user's own snippet: its file, and a draft that follows every edit. It waits aside while the
 * session holds a lesson or an exercise.
 *
 * Signals: "changed", when a getter may give a new answer; "message" (const char *), plain text. */
#pragma once

#include "session/cir-session.h"
#include "workspace/cir-profile.h"

G_BEGIN_DECLS

#define CIR_TYPE_DOCUMENT (cir_document_get_type ())
G_DECLARE_FINAL_TYPE (CirDocument, cir_document, CIR, DOCUMENT, GObject)

/* Starts with the draft that an earlier launch left, if any. */
CirDocument *cir_document_new (CirSession *session, CirProfile *profile);

gboolean cir_document_exists (CirDocument *self);
gboolean cir_document_is_in_front (CirDocument *self);
gboolean cir_document_is_modified (CirDocument *self);
const char *cir_document_get_path (CirDocument *self); /* NULL until it is saved */
const char *cir_document_get_text (CirDocument *self);
char *cir_document_dup_name (CirDocument *self);

/* Loads it into the session. */
void cir_document_show (CirDocument *self);

/* These two replace the text, saved or not, and show the new one. */
void cir_document_start (CirDocument *self, const char *text); /* with no file */
gboolean cir_document_open (CirDocument *self, const char *path, GError **error);

gboolean cir_document_save (CirDocument *self, const char *path, GError **error);

/* Looks at the file now. If another program changed it, an unmodified text follows it, and a
 * modified one is in conflict until it is saved or one of the two versions is chosen. */
void cir_document_check_file (CirDocument *self);
gboolean cir_document_has_conflict (CirDocument *self);
void cir_document_take_theirs (CirDocument *self);
void cir_document_keep_mine (CirDocument *self);

/* Writes the draft now, if it is behind. */
gboolean cir_document_flush (CirDocument *self, GError **error);

G_END_DECLS
