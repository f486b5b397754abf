/* One window's text and its run.
 *
 * Properties, all notified:
 *   source (string)               setting another one runs it, and returns to the matching step
 *   runtime (CirRuntime)          setting it edits the source's `// @runtime` line
 *   busy (gboolean, read-only)    a run is due or under way
 *   owner (CirOwner, read-only)   as given to cir_session_load()
 *   title (string, nullable)
 *
 * Signals:
 *   loaded ()      a new text replaced the source
 *   edited ()      the source changed in any other way
 *   restarted ()   a run is due from step 0, for either reason or by cir_session_rerun()
 *   finished ()    the run of the current source is over, or it could not start: the trace is
 *                  whole, and the problem and the hints are known
 */
#pragma once

#include "diagnostics/cir-problem.h"
#include "session/cir-player.h"
#include "trace/cir-request.h"

G_BEGIN_DECLS

/* Who keeps the edits of the text. */
typedef enum
{
  CIR_OWNER_NONE,
  CIR_OWNER_DOCUMENT,
  CIR_OWNER_LESSON,
  CIR_OWNER_ACTIVITY, /* it is a puzzle, a solution or a scenario */
} CirOwner;

#define CIR_TYPE_OWNER (cir_owner_get_type ())
#define CIR_TYPE_RUNTIME (cir_runtime_get_type ())
GType cir_owner_get_type (void);
GType cir_runtime_get_type (void);

#define CIR_TYPE_SESSION (cir_session_get_type ())
G_DECLARE_FINAL_TYPE (CirSession, cir_session, CIR, SESSION, GObject)

CirSession *cir_session_new (void);

/* These two are the same objects from run to run. */
CirPlayer *cir_session_get_player (CirSession *self);
CirScheduler *cir_session_get_scheduler (CirSession *self);

/* Never NULL; empty while there is no run. */
CirTrace *cir_session_get_trace (CirSession *self);

void cir_session_load (CirSession *self, CirOwner owner, const char *title, const char *source);
CirOwner cir_session_get_owner (CirSession *self);

/* The same for the text of the file at @path (nullable), whose extension and neighbours count. A
 * change to a neighbour that the run used is taken as an edit. */
void cir_session_load_file (
    CirSession *self, CirOwner owner, const char *title, const char *source, const char *path);
const char *cir_session_get_path (CirSession *self);
void cir_session_set_path (CirSession *self, const char *path);

/* Returns: (transfer full): for another run of the source, which sees the same files */
CirRequest *cir_session_new_request (CirSession *self);

/* Loads the same program in other words, keeping the owner and the step. */
void cir_session_load_translation (CirSession *self, const char *title, const char *source);

const char *cir_session_get_source (CirSession *self);
void cir_session_set_source (CirSession *self, const char *source);
CirRuntime cir_session_get_runtime (CirSession *self);
void cir_session_set_runtime (CirSession *self, CirRuntime runtime);
gboolean cir_session_is_busy (CirSession *self);

/* Whether an edit returns to the step that matches the one on show, once its run is over. Where
 * none matches, the player stays at step 0 and the next edit tries again. */
void cir_session_set_keeps_place (CirSession *self, gboolean keeps_place);

/* Whether the player is being moved by such a return, and not by the learner. */
gboolean cir_session_is_returning (CirSession *self);

/* Runs the source again from step 0, without the inputs that were added. */
void cir_session_rerun (CirSession *self);

/* The CirDelays of another timing than the written one, or NULL. Setting them runs the source
 * again, and they last until it changes. */
GArray *cir_session_get_delays (CirSession *self);
void cir_session_set_delays (CirSession *self, GArray *delays);

/* Returns: whether the variables that the trace lacks are yet to be recorded */
gboolean cir_session_lacks_variables (CirSession *self);

/* For whoever will keep indexes into a finished run, which recording those variables would move.
 * Returns: whether to wait for another "finished" */
gboolean cir_session_fetch_variables (CirSession *self);

/* Adds what the learner just did (docs/trace.md lists the actions) after the current step, and
 * moves on to the step in which it joins its queue. @label names its box. */
void cir_session_add_input (
    CirSession *self, const char *action, const char *target, const char *text, const char *label);

/* Whether the present run has had one. */
gboolean cir_session_has_added_inputs (CirSession *self);

/* Returns: (nullable): what is wrong, in the current language; NULL while busy */
CirProblem *cir_session_dup_problem (CirSession *self);

/* Returns: (transfer full): CirHints, in the current language; none while busy */
GPtrArray *cir_session_list_hints (CirSession *self);

/* Returns: (transfer none): the CirFindings, which hold until "busy" changes; none while busy */
GPtrArray *cir_session_get_findings (CirSession *self);

const char *cir_session_get_title (CirSession *self);
void cir_session_set_title (CirSession *self, const char *title);

G_END_DECLS
