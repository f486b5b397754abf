/* How a session is being looked at. It outlives the widgets, which keep no state of their own.
 *
 * Properties, all notified:
 *   panels (CirPanels)       those that are shown
 *   hiding (CirHiding)       what an activity keeps from the learner
 *   show-future (gboolean)   the learner asked to see the steps to come, for this text only
 *   revealed (guint)         read-only; see cir_view_get_revealed()
 *   tab (CirTab)             the one under the editor
 *   split (gboolean)         the console shows beside Variables and Page
 *   projector (gboolean)
 *   unlocked (gboolean)      Edit was pressed in projector mode
 *   loop-open (gboolean)     the event loop strip shows its pseudocode
 *   zoom (double)
 *   selected-frame (guint)   the id of a frame, or 0 to follow the top one
 *   pointed (CirRange)       the code of what the pointer or the focus is on; line 0 is none
 *   why (guint)              the transition whose causes are listed, or 0
 */
#pragma once

#include "session/cir-panels.h"
#include "session/cir-session.h"
#include "session/cir-shelf-view.h"

G_BEGIN_DECLS

#define CIR_VIEW_MIN_ZOOM 0.5
#define CIR_VIEW_MAX_ZOOM 3.0

/* Each level also hides what those before it do. */
typedef enum
{
  CIR_HIDING_NONE,
  CIR_HIDING_NOTES,  /* a lesson's notes, which give answers away */
  CIR_HIDING_FUTURE, /* the steps to come, and how many there are */
  CIR_HIDING_RUN,    /* the present step too, and the code's comments; the code is read-only */
} CirHiding;

typedef enum
{
  CIR_TAB_CONSOLE,
  CIR_TAB_VARIABLES,
  CIR_TAB_PAGE,
  CIR_TAB_WHY,
} CirTab;

#define CIR_TYPE_HIDING (cir_hiding_get_type ())
#define CIR_TYPE_TAB (cir_tab_get_type ())
GType cir_hiding_get_type (void);
GType cir_tab_get_type (void);

#define CIR_TYPE_VIEW (cir_view_get_type ())
G_DECLARE_FINAL_TYPE (CirView, cir_view, CIR, VIEW, GObject)

CirView *cir_view_new (CirSession *session);
CirSession *cir_view_get_session (CirView *self);

CirShelfView *cir_view_get_shelf (CirView *self);

CirPanels cir_view_get_panels (CirView *self);
void cir_view_set_panels (CirView *self, CirPanels panels);

/* Shows these too. */
void cir_view_add_panels (CirView *self, CirPanels panels);

gboolean cir_view_hides (CirView *self, CirHiding level);
void cir_view_set_hiding (CirView *self, CirHiding hiding);

/* A picture of the whole run would answer every question, so it shows only the transitions before
 * this position: the furthest that this run has been played to, or G_MAXUINT with "show-future". */
guint cir_view_get_revealed (CirView *self);

CirTab cir_view_get_tab (CirView *self);
void cir_view_set_tab (CirView *self, CirTab tab);

/* Returns: the panel that @tab shows, or 0 if it is there only when asked for */
CirPanels cir_tab_get_panel (CirTab tab);

gboolean cir_view_get_split (CirView *self);
gboolean cir_view_get_projector (CirView *self);
void cir_view_set_projector (CirView *self, gboolean projector);
void cir_view_set_unlocked (CirView *self, gboolean unlocked);
gboolean cir_view_is_editable (CirView *self);
gboolean cir_view_get_loop_open (CirView *self);
void cir_view_set_loop_open (CirView *self, gboolean open);
double cir_view_get_zoom (CirView *self);
void cir_view_set_zoom (CirView *self, double zoom);
guint cir_view_get_selected_frame (CirView *self);
void cir_view_set_selected_frame (CirView *self, guint frame);

/* @range: (nullable) */
CirRange cir_view_get_pointed (CirView *self);
void cir_view_set_pointed (CirView *self, const CirRange *range);

/* Setting a transition brings the Why tab forward, and setting 0 the tab that was there before. */
guint cir_view_get_why (CirView *self);
void cir_view_set_why (CirView *self, guint index);

G_END_DECLS
