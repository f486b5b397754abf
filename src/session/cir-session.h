/* One window's snippet, its run and how it is being looked at: all that outlives the widgets.
 *
 * Properties, all notified:
 *   source (string)          setting another one pauses at step 0 and runs it
 *   runtime (guint)          a CirRuntime; setting it edits the source's `// @runtime` line
 *   busy (gboolean, read-only)   a run is due or under way
 *   owner (string, nullable, read-only)   whose text it is, as given to cir_session_load()
 *   title (string, nullable)
 *   panels (guint)           the CirPanels that are shown
 *   concealed (gboolean)     whatever gives the answer away is to be hidden
 *   projector (gboolean)
 *   loop-open (gboolean)     the event loop strip shows its pseudocode
 *   zoom (double)
 *   selected-frame (guint)   the id of a frame, or 0 to follow the top one
 *
 * Signals:
 *   loaded ()            a new text replaced the source, as against an edit
 *   finished ()          the run of the current source is over, or it could not start: the trace is
 *                        whole, and the problem and the hints are known
 *   pointed ()           the pointed-at range changed
 *   why (guint index)    the learner asked for the causes of that transition
 */
#pragma once

#include "diagnostics/cir-problem.h"
#include "session/cir-player.h"

G_BEGIN_DECLS

#define CIR_SESSION_MIN_ZOOM 0.5
#define CIR_SESSION_MAX_ZOOM 3.0

typedef enum
{
  CIR_PANEL_STACK = 1 << 0,
  CIR_PANEL_APIS = 1 << 1,
  CIR_PANEL_MICROTASKS = 1 << 2,
  CIR_PANEL_TASKS = 1 << 3,
  CIR_PANEL_LOOP = 1 << 4,
  CIR_PANEL_PROMISES = 1 << 5,
  CIR_PANEL_CONSOLE = 1 << 6,
  CIR_PANEL_VARIABLES = 1 << 7,
  CIR_PANEL_PAGE = 1 << 8,
  CIR_PANEL_TIMELINE = 1 << 9,
  CIR_PANEL_ALL = (1 << 10) - 1,
} CirPanels;

#define CIR_TYPE_SESSION (cir_session_get_type ())
G_DECLARE_FINAL_TYPE (CirSession, cir_session, CIR, SESSION, GObject)

CirSession *cir_session_new (void);

/* These two are the same objects from run to run. */
CirPlayer *cir_session_get_player (CirSession *self);
CirScheduler *cir_session_get_scheduler (CirSession *self);

/* Never NULL; empty while there is no run. */
CirTrace *cir_session_get_trace (CirSession *self);

/* Starts on a new text. @owner says who keeps its edits: "document", "lesson" or "quiz". */
void cir_session_load (CirSession *self, const char *owner, const char *title, const char *source);
const char *cir_session_get_owner (CirSession *self);

/* Loads the same program in other words, keeping the owner and the step. */
void cir_session_load_translation (CirSession *self, const char *title, const char *source);

const char *cir_session_get_source (CirSession *self);
void cir_session_set_source (CirSession *self, const char *source);
CirRuntime cir_session_get_runtime (CirSession *self);
void cir_session_set_runtime (CirSession *self, CirRuntime runtime);
gboolean cir_session_is_busy (CirSession *self);

/* Runs the source again from step 0, without the inputs that were added. */
void cir_session_rerun (CirSession *self);

/* Adds what the learner just did (docs/trace.md lists the actions) after the current step, and
 * moves on to the step in which it joins its queue. @label names its box. */
void cir_session_add_input (
    CirSession *self, const char *action, const char *target, const char *text, const char *label);

/* Returns: (nullable): what is wrong, in the current language; NULL while busy */
CirProblem *cir_session_dup_problem (CirSession *self);

/* Returns: (transfer full): CirHints, in the current language; none while busy */
GPtrArray *cir_session_list_hints (CirSession *self);

const char *cir_session_get_title (CirSession *self);
void cir_session_set_title (CirSession *self, const char *title);
CirPanels cir_session_get_panels (CirSession *self);
void cir_session_set_panels (CirSession *self, CirPanels panels);
gboolean cir_session_get_concealed (CirSession *self);
void cir_session_set_concealed (CirSession *self, gboolean concealed);
gboolean cir_session_get_projector (CirSession *self);
void cir_session_set_projector (CirSession *self, gboolean projector);
gboolean cir_session_get_loop_open (CirSession *self);
void cir_session_set_loop_open (CirSession *self, gboolean open);
double cir_session_get_zoom (CirSession *self);
void cir_session_set_zoom (CirSession *self, double zoom);
guint cir_session_get_selected_frame (CirSession *self);
void cir_session_set_selected_frame (CirSession *self, guint frame);

/* The code of what the pointer or the focus is on. NULL, or line 0, is none. */
CirRange cir_session_get_pointed (CirSession *self);
void cir_session_set_pointed (CirSession *self, const CirRange *range);

void cir_session_ask_why (CirSession *self, guint index);

G_END_DECLS
