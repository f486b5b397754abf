#include "export/web/cir-web-stage.h"

#include <math.h>

#include "export/web/cir-web-colors.h"
#include "export/web/cir-web-marks.h"
#include "scene/cir-flight.h"

#define MOTION_SAMPLES 20

/* In pixels. The page scales a stage to the room that it has. */
#define NARROW_WIDTH 380
#define NARROW_EM 13
#define MIN_NARROW_HEIGHT 180
#define AMPLE_NARROW_HEIGHT 340 /* up to which boxes get room for their captions */
#define MIN_WIDE_WIDTH 840
#define AMPLE_WIDE_WIDTH 1000 /* likewise */
#define MAX_WIDE_WIDTH 1400
#define WIDE_EM 16
#define WIDE_SHAPE 0.58 /* its height by its width, as a laptop's window leaves it */

struct _CirWebStage
{
  CirHandout *handout;
  CirWebData *data;
  gboolean narrow;
  CirSceneOptions options;
  CirTypesetter *typesetter; /* its own, which remembers one scene */
  CirScene *scene;           /* the last one */
  GString *steps;
};

static int
add_item (CirWebData *data, const CirItem *item)
{
  if (item == NULL)
    return CIR_WEB_NONE;
  return cir_web_data_add (
      data, CIR_WEB_ITEMS, "[%ld,%ld,%ld,%ld,%d,%d,%d]", lround (item->rect.x),
      lround (item->rect.y), lround (item->rect.width), lround (item->rect.height),
      cir_web_marks_add_drawing (data, item->drawing), cir_web_data_add_string (data, item->name),
      item->role == CIR_ROLE_PANEL);
}

static int
add_scene (CirWebData *data, const CirScene *scene)
{
  g_autoptr (GString) items = g_string_new (NULL);

  for (guint i = 0; i < scene->items->len; i++)
    cir_web_list_add (items, "%d", add_item (data, scene->items->pdata[i]));
  return cir_web_data_add (data, CIR_WEB_SCENES, "[%s]", items->str);
}

/* Samples the flight's easing and fading, so that the player needs to know neither. */
static int
add_motion (CirWebData *data, const CirFlight *flight)
{
  g_autoptr (GString) samples = g_string_new (NULL);

  for (guint i = 0; i <= MOTION_SAMPLES; i++)
    {
      double progress = cir_flight_get_progress (flight, (double) i / MOTION_SAMPLES);

      cir_web_list_add (samples, "[%ld,%ld,%ld]", lround (1000.0 * i / MOTION_SAMPLES),
                        lround (1000 * progress),
                        lround (100 * cir_flight_get_opacity (flight, progress)));
    }
  return cir_web_data_add (data, CIR_WEB_MOTIONS, "[%s]", samples->str);
}

static int
add_route (CirWebData *data, const CirFlight *flight)
{
  g_autoptr (GString) stops = g_string_new (NULL);
  double length = MAX (cir_flight_get_length (flight), 1);
  CirFlight flown = *flight;

  for (flown.n_stops = 1; flown.n_stops <= flight->n_stops; flown.n_stops++)
    {
      const CirRect *stop = &flight->stops[flown.n_stops - 1];

      cir_web_list_add (stops, "[%ld,%ld,%ld,%ld,%ld]",
                        lround (1000 * cir_flight_get_length (&flown) / length), lround (stop->x),
                        lround (stop->y), lround (stop->width), lround (stop->height));
    }
  return cir_web_data_add (data, CIR_WEB_ROUTES, "[%s]", stops->str);
}

static void
append_flight (CirWebStage *self, const CirScene *before, const CirFlight *flight, GString *list)
{
  CirColor trail = self->options.palette->hues[flight->hue].fill;

  cir_web_list_add (list, "[%d,%d,%d,%d,%d]",
                    add_item (self->data, cir_scene_find (before, flight->role, flight->id)),
                    add_item (self->data, cir_scene_find (self->scene, flight->role, flight->id)),
                    add_route (self->data, flight), add_motion (self->data, flight),
                    cir_flight_is_journey (flight) ? cir_web_marks_encode_color (trail)
                                                   : CIR_WEB_NONE);
}

/* The rows of the Time chart or of the tree are worth a taller stage, and captions are not. */
static double
measure_needs (const CirSceneOptions *options)
{
  guint rows = options->shelf.time ? options->demand.lanes : options->demand.tree_rows;

  return ceil (MIN (cir_scene_measure (options, CIR_FIT_WHOLE) + rows * options->em,
                    cir_scene_measure (options, CIR_FIT_AMPLE))) +
         1;
}

static void
size_narrow (CirSceneOptions *options)
{
  options->width = NARROW_WIDTH;
  options->em = NARROW_EM;
  options->height =
      MAX (measure_needs (options), ceil (CLAMP (cir_scene_measure (options, CIR_FIT_AMPLE) + 1,
                                                 MIN_NARROW_HEIGHT, AMPLE_NARROW_HEIGHT)));
}

/* A busier run has a larger stage of the same shape, and so smaller text. */
static void
size_wide (CirSceneOptions *options)
{
  options->width = MIN_WIDE_WIDTH;
  options->em = WIDE_EM;
  while (options->width < AMPLE_WIDE_WIDTH &&
         cir_scene_measure (options, CIR_FIT_AMPLE) >= options->width * WIDE_SHAPE)
    options->width += WIDE_EM;
  while (options->width < MAX_WIDE_WIDTH && measure_needs (options) > options->width * WIDE_SHAPE)
    options->width += WIDE_EM;
  options->height = MAX (measure_needs (options), ceil (options->width * WIDE_SHAPE));
}

CirWebStage *
cir_web_stage_new (CirHandout *handout, CirWebData *data, gboolean narrow, gboolean time)
{
  CirWebStage *self = g_new0 (CirWebStage, 1);
  CirSceneOptions options = cir_handout_get_scene_options (handout, 0, 0, 0);

  options.palette = cir_web_colors_get_palette ();
  options.shelf.time = time;
  if (time)
    options.panels |= CIR_PANEL_PROMISES;
  else if (!options.has_promises)
    options.panels &= ~CIR_PANEL_PROMISES;
  (narrow ? size_narrow : size_wide) (&options);

  *self = (CirWebStage){
    handout, data, narrow, options, cir_typesetter_new (NULL), NULL, g_string_new (NULL)
  };
  return self;
}

void
cir_web_stage_free (CirWebStage *self)
{
  g_clear_pointer (&self->scene, cir_scene_free);
  cir_typesetter_free (self->typesetter);
  g_string_free (self->steps, TRUE);
  g_free (self);
}

void
cir_web_stage_add_step (CirWebStage *self, const GArray *moves)
{
  CirHandout *handout = self->handout;
  g_autoptr (CirScene) before = self->scene;
  g_autoptr (GArray) flights = NULL;
  g_autoptr (GString) step = g_string_new (NULL);

  self->options.clock = cir_scheduler_get_clock (handout->scheduler);
  self->scene = cir_scene_new (handout->scheduler, self->typesetter, &self->options);
  cir_web_list_add (step, "%d", add_scene (self->data, self->scene));

  flights = moves != NULL ? cir_flight_plan (before, self->scene, moves) : NULL;
  for (guint i = 0; flights != NULL && i < flights->len; i++)
    append_flight (self, before, &g_array_index (flights, CirFlight, i), step);
  cir_web_list_add (self->steps, "[%s]", step->str);
}

void
cir_web_stage_append (const CirWebStage *self, GString *list)
{
  cir_web_list_add (list, "{\"narrow\":%s,\"time\":%s,\"width\":%ld,\"height\":%ld,\"steps\":[%s]}",
                    self->narrow ? "true" : "false", self->options.shelf.time ? "true" : "false",
                    lround (self->options.width), lround (self->options.height), self->steps->str);
}
