/* The paths that boxes take from one scene to the next. */
#pragma once

#include "scene/cir-scene.h"

G_BEGIN_DECLS

#define CIR_FLIGHT_MAX_STOPS 4

/* Straight legs between stops. On a wide stage a box that passes a column goes under it. One that
 * the event loop carries goes through the loop's strip. */
typedef struct
{
  CirRole role;
  guint id;
  CirRect stops[CIR_FLIGHT_MAX_STOPS];
  guint n_stops;
  CirZone from;
  CirZone to;
  gboolean changes_part; /* of one band */
  CirHue hue;            /* with which it sets out */
  gboolean appears;      /* the earlier scene does not show it */
  gboolean vanishes;     /* the later scene does not */
} CirFlight;

/* @moves: the CirMoves that lead from @before to @after, forward or back
 * Returns: (transfer full): a CirFlight for each box and promise that moves, comes or goes */
GArray *cir_flight_plan (const CirScene *before, const CirScene *after, const GArray *moves);

/* Whether it leaves its list, as against making room, coming or going within it. */
gboolean cir_flight_is_journey (const CirFlight *self);

/* A journey takes the whole animation. The rest is over early, so that the eye follows the journey,
 * and what goes is gone before its place is taken.
 * @time: of the animation, from 0 to 1 */
double cir_flight_get_progress (const CirFlight *self, double time);

/* Returns: the colour of a solid box, which turns into that of @hue as it arrives */
CirColor
cir_flight_get_fill (const CirFlight *self, double progress, const CirPalette *palette, CirHue hue);

/* @progress: from 0 to 1, in proportion to the distance flown */
CirRect cir_flight_get_rect (const CirFlight *self, double progress);
double cir_flight_get_opacity (const CirFlight *self, double progress);
double cir_flight_get_length (const CirFlight *self);

/* For each journey, adds a dotted line along the way flown by @time, and the empty place ahead. */
void cir_flight_draw_trails (
    const GArray *flights, double time, double em, const CirPalette *palette, CirDrawing *drawing);

G_END_DECLS
