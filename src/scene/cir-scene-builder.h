/* What the parts of a scene share while it is being laid out. Lengths in capitals are in em. */
#pragma once

#include "scene/cir-scene.h"

G_BEGIN_DECLS

#define CIR_MARGIN 0.5
#define CIR_GAP 0.5
#define CIR_PANEL_RADIUS 0.7
#define CIR_BOX_RADIUS 0.45
#define CIR_SLIM_BOX_HEIGHT 1.85
#define CIR_FULL_BOX_HEIGHT 2.9 /* at the least */
#define CIR_STRIP_HEIGHT 2.4
#define CIR_WHEEL_HEIGHT 8.4
#define CIR_TAG_ROOM 1.5 /* with the gap after it */
#define CIR_ROW_GAP 0.3
#define CIR_NOTE_HEIGHT 1.2 /* of a heading or a count among boxes */

#define CIR_BAND_PADDING 0.45
#define CIR_BAND_TITLE_HEIGHT 1.9

/* More of a label than any box has room for. */
#define CIR_MAX_LABEL_CHARS 100

typedef enum
{
  CIR_LOOP_ROW,      /* the title, the phases and the clock */
  CIR_LOOP_TWO_ROWS, /* the phases are under the other two */
  CIR_LOOP_WHEEL,
} CirLoopShape;

typedef struct
{
  CirScene *scene;
  CirScheduler *scheduler;
  CirTypesetter *typesetter;
  const CirSceneOptions *options;
  const CirPalette *palette;
  double em;
  double small; /* the size of captions */
  double stroke;
  CirLoopShape loop_shape;
} CirSceneBuilder;

typedef enum
{
  CIR_DENSITY_ROOMY, /* the title and the caption wrap */
  CIR_DENSITY_PLAIN, /* the caption has one line */
  CIR_DENSITY_BARE,  /* a caption only where it fits beside the title */
  CIR_DENSITY_SLIM,  /* one line in all */
} CirDensity;

/* The boxes of one list. */
typedef struct
{
  GListModel *boxes;
  CirSpot spot;
  CirHue hue;
  const char *heading; /* or NULL */
} CirGroup;

/* In em, for each CirFit. */
typedef struct
{
  double at[CIR_N_FITS];
} CirHeights;

/* Returns: the part of @room that goes to @first, so that both fit equally well */
double cir_heights_share (CirHeights first, CirHeights second, double room);

/* Also readies the empty @scene for its items. */
CirSceneBuilder cir_scene_builder_make (CirScene *self,
                                        CirScheduler *scheduler,
                                        CirTypesetter *typesetter,
                                        const CirSceneOptions *options);

void cir_place_zones (CirSceneBuilder *builder);

CirItem *cir_item_new (CirRole role, guint id, CirZone zone, CirRect rect);

/* Returns: the item's rectangle as its own drawing sees it */
CirRect cir_item_get_bounds (const CirItem *self);

/* The ids of the panels that are not columns. */
enum
{
  CIR_POOL_PANEL = 100,
  CIR_STREAMS_PANEL,
  CIR_VACANT_PANELS, /* and the slot */
  CIR_WORKER_PANELS = 1000,
};

/* Returns: the id of the column for @place in a worker's stage or, for no place, of its tile */
guint cir_worker_get_panel_id (guint thread, CirPlace place);

/* Returns: the group of the scheduler's boxes at @spot */
CirGroup cir_group_make (CirSceneBuilder *self, CirSpot spot, const char *heading);

CirHue cir_queue_get_hue (CirQueue queue);

/* Draws @tag from @x, centred on @y. Returns: the room that it takes, which for 0 is none */
double cir_draw_tag (CirSceneBuilder *self, CirDrawing *drawing, guint tag, double x, double y);

/* Returns: the id of the count in the list that holds @spot */
guint cir_spot_get_more_id (const CirSpot *spot);

/* The items below come at the top left corner of the scene, for the caller to place and add. */
CirItem *cir_build_box (
    CirSceneBuilder *self, CirBox *box, CirZone zone, CirHue hue, double width, CirDensity density);
CirItem *cir_build_chip (CirSceneBuilder *self, CirBox *parked, double max_width, double height);
CirItem *cir_build_more (
    CirSceneBuilder *self, const CirSpot *spot, CirZone zone, guint count, CirRect rect);

/* These add their items to the scene. */
CirItem *cir_build_panel (
    CirSceneBuilder *self, guint id, CirZone zone, CirRect rect, CirColor fill, CirColor edge);
void cir_build_pane (
    CirSceneBuilder *self, CirZone zone, CirRect area, const CirGroup *groups, guint n_groups);
void cir_build_columns (CirSceneBuilder *self);
void cir_build_loop (CirSceneBuilder *self);
void cir_build_shelf (CirSceneBuilder *self);
void cir_build_pool (CirSceneBuilder *self);
void cir_build_workers (CirSceneBuilder *self);
void cir_build_streams (CirSceneBuilder *self);

/* A card with a title and, if there is room, a @note (nullable) after it.
 * @reserved: the room to leave free at the end of that row */
CirItem *cir_build_band (CirSceneBuilder *self,
                         guint id,
                         CirZone zone,
                         CirRect rect,
                         const char *title,
                         const char *note,
                         double reserved);

/* Returns: (transfer full): the boxes of @thread that wait in Web APIs, but not in a pool on show
 */
GListModel *cir_scene_dup_waits (CirSceneBuilder *self, guint thread);

/* Returns: the shape that goes with a scene that is to fit so well */
CirLoopShape cir_loop_choose_shape (const CirSceneOptions *options, CirFit fit);

/* All in em. */
CirHeights cir_pane_measure (const CirListDemand *demand, double width, gboolean has_bars);
CirHeights cir_workers_measure (const CirSceneOptions *options, double width);
double cir_pool_get_height (const CirSceneOptions *options, double width);
double cir_streams_get_height (const CirSceneOptions *options, double width);
CirHeights cir_column_measure (const CirSceneOptions *options, CirZone zone, double width);
double cir_loop_get_height (const CirSceneOptions *options, CirLoopShape shape);
double cir_shelf_get_height (const CirSceneOptions *options, double spare);

/* Returns: how much more than its least height the shelf's tree or chart could use */
double cir_shelf_get_wish (const CirSceneOptions *options);

G_END_DECLS
