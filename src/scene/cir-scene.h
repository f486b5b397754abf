/* Where everything on the stage goes and how it looks, at one position of a run. */
#pragma once

#include "scene/cir-demand.h"
#include "scene/cir-drawing.h"
#include "scheduler/cir-scheduler.h"
#include "scheduler/cir-steps.h"
#include "scheduler/cir-text.h"
#include "session/cir-panels.h"
#include "session/cir-shelf-view.h"

G_BEGIN_DECLS

/* The columns from left to right, then what lies under them. The last three are bands, which only
 * a run that has a use for them gets. */
typedef enum
{
  CIR_ZONE_STACK,
  CIR_ZONE_APIS,
  CIR_ZONE_MICROTASKS,
  CIR_ZONE_TASKS,
  CIR_ZONE_LOOP,
  CIR_ZONE_PROMISES,
  CIR_ZONE_POOL,
  CIR_ZONE_WORKERS,
  CIR_ZONE_STREAMS,
  CIR_N_ZONES
} CirZone;

#define CIR_N_COLUMNS CIR_ZONE_LOOP

typedef enum
{
  CIR_ROLE_PANEL,   /* a column or the shelf, with its title */
  CIR_ROLE_HEADING, /* of one queue among several in a column */
  CIR_ROLE_MORE,    /* the count of what there is no room for */
  CIR_ROLE_BOX,
  CIR_ROLE_PROMISE,
  CIR_ROLE_LOOP,
  CIR_ROLE_REQUEST, /* the button of the server whose id it has */
  CIR_ROLE_CONTROL, /* on the shelf; its id is a CirShelfControl */
  CIR_ROLE_LANE,    /* a row of the Time chart */
  CIR_ROLE_GAUGE,   /* the buffer of one side of a stream */
} CirRole;

typedef enum
{
  CIR_SHELF_PROMISES,
  CIR_SHELF_TIME,
  CIR_SHELF_ZOOM_OUT,
  CIR_SHELF_ZOOM_IN,
  CIR_SHELF_PIN,
} CirShelfControl;

/* A bar of a lane. */
typedef struct
{
  CirRect rect; /* from the item's corner */
  guint index;  /* the transition that begins it, or 0 in a pinned run */
  char *name;   /* or NULL, in a crowd */

  /* Of a request whose end can be dragged; otherwise 0. */
  double delay;
  double ms_per_pixel;
} CirTarget;

/* The Time chart's, in ms. */
#define CIR_MIN_SPAN 1
#define CIR_MAX_EXTENT 1e13

typedef struct
{
  double from;
  double span;
  double extent; /* the span when not zoomed in */
  double x;      /* these two in pixels, within a lane */
  double width;
} CirAxis;

/* One thing on the stage. Its role and id find the same thing in another scene. */
typedef struct
{
  CirRole role;
  guint id;
  CirZone zone;
  guint part;   /* of a box in a band: which of its lists it is in */
  CirSpot spot; /* of a count: the list that it is of */
  CirHue hue;
  gboolean solid; /* a box whose first mark fills it with that hue */
  CirRect rect;
  CirDrawing *drawing; /* from the rectangle's corner */
  char *title;         /* of a box or a promise, whole */
  char *name;          /* all that it shows, in words */
  CirRange range;      /* its code */
  guint index;         /* the transition to explain when asked why, or 0 */
  gboolean active;     /* a control that is pressed in */
  GArray *targets;     /* of a lane: its CirTargets, oldest first */
} CirItem;

typedef struct
{
  double width;
  double height;
  double em; /* the size of a box's title, in pixels */
  CirDemand demand;
  double clock;
  const CirPalette *palette;
  CirRuntime runtime;
  CirPanels panels;
  guint selected_frame;
  gboolean concealed;
  gboolean loop_open;
  gboolean has_promises; /* anywhere in the run; if not, the shelf gives up its room */
  gboolean interactive;  /* whether to show what is only of use to press */
  CirShelfState shelf;
  guint revealed; /* the Time chart goes up to this position, or to the present one */
} CirSceneOptions;

typedef struct
{
  double em;                  /* the size of a box's title, and the unit of the layout */
  CirRect zones[CIR_N_ZONES]; /* a hidden one has no width */
  CirRect lane;               /* under the columns, for boxes on their way past one */
  CirRect loop_lane;          /* the same through the event loop */
  CirRect next_frame;         /* just above the top of the stack */
  gboolean narrow;            /* the columns are in two rows, with no lane */
  GPtrArray *items;           /* of CirItem, in reading order and from the back to the front */
  CirAxis axis;               /* of the Time chart */
  guint first_lane;           /* the first call's that it shows, from 1 */
} CirScene;

/* In em. */
#define CIR_SCENE_MIN_WIDTH 19

/* How well a scene's busiest step fits in it. */
typedef enum
{
  CIR_FIT_LEAST, /* each list shows a box, and counts the others */
  CIR_FIT_WHOLE, /* every box, with its whole title */
  CIR_FIT_AMPLE, /* and its caption */
  CIR_N_FITS
} CirFit;

/* Returns: the height that gives @fit at the width in @options */
double cir_scene_measure (const CirSceneOptions *options, CirFit fit);

/* Returns: whether that width is too little for the shelf or for the wheel */
gboolean cir_scene_is_cramped (const CirSceneOptions *options);

CirScene *
cir_scene_new (CirScheduler *scheduler, CirTypesetter *typesetter, const CirSceneOptions *options);

/* A scene with only the Time chart, and the height at which that shows @lanes. */
CirScene *cir_scene_new_chart (CirScheduler *scheduler,
                               CirTypesetter *typesetter,
                               const CirSceneOptions *options);
double cir_scene_measure_chart (guint lanes, double em);

void cir_scene_free (CirScene *self);

/* Returns: (nullable) (transfer none) */
CirItem *cir_scene_find (const CirScene *self, CirRole role, guint id);

/* Returns: (nullable) (transfer none): the count, or the worker's tile, that stands for a box with
 * no room at @spot */
CirItem *cir_scene_find_more (const CirScene *self, const CirSpot *spot);

void cir_scene_paint (const CirScene *self, cairo_t *cr);

/* Returns: (nullable): the bar of a lane that is nearest to a point */
const CirTarget *cir_item_find_target (const CirItem *self, double x, double y);

CirItem *cir_item_ref (CirItem *self);
void cir_item_unref (CirItem *self);

/* Returns: the title of a zone, in the interface language */
const char *cir_zone_get_title (CirZone zone, CirRuntime runtime);

/* Returns: the panel that is the zone, or 0 for a band */
CirPanels cir_zone_get_panel (CirZone zone);

/* Returns: whether a promise is made at or after the transition @first */
gboolean cir_scene_needs_shelf (CirTrace *trace, guint first);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirScene, cir_scene_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirItem, cir_item_unref)

G_END_DECLS
