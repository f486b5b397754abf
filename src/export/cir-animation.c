/* The slides one after another, with the boxes in flight between them. */
#include "config.h"

#include <glib/gi18n.h>

#include "export/cir-gif.h"
#include "export/cir-slide-stage.h"
#include "narration/cir-narration.h"

#define MAX_BYTES 2900000
#define FLIGHT_MS 600
#define MIN_REST_MS 900
#define MAX_REST_MS 12000
#define MS_A_CHARACTER 22
#define END_MS 2500

typedef struct
{
  double scale;
  guint frames; /* of a flight */
} Quality;

/* The first that keeps the file small enough is used. */
static const Quality qualities[] = { { 0.8, 12 }, { 0.6, 8 }, { 0.6, 3 }, { 0.5, 0 } };

/* Returns: long enough to read the sentence and the note */
static guint
choose_rest (CirHandout *handout, guint step)
{
  g_autofree char *sentence = cir_narrate_step (handout->steps, step, CIR_TEXT_PLAIN);
  glong length = g_utf8_strlen (sentence, -1);

  for (guint i = 0; i < handout->notes->len; i++)
    {
      const CirLessonNote *note = &g_array_index (handout->notes, CirLessonNote, i);
      g_autofree char *text = NULL;

      if (MAX (note->step, handout->first) == step && (note->step == 0 || note->step == step) &&
          pango_parse_markup (note->markup, -1, 0, NULL, &text, NULL, NULL))
        length += g_utf8_strlen (text, -1);
    }
  return CLAMP (length * MS_A_CHARACTER, MIN_REST_MS, MAX_REST_MS) +
         (step == handout->last ? END_MS : 0);
}

static cairo_t *
canvas_new (double scale)
{
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) (CIR_SLIDE_WIDTH * scale), (int) (CIR_SLIDE_HEIGHT * scale));
  cairo_t *cr;

  cairo_surface_set_device_scale (image, scale, scale);
  cr = cairo_create (image);
  cairo_surface_destroy (image);
  return cr;
}

/* Where a GIF is not played its first frame shows, so that one is at rest. */
static void
add_step (
    CirGif *gif, CirHandout *handout, guint step, guint frames, cairo_t *surround, cairo_t *cr)
{
  g_autoptr (CirSlideStage) stage =
      cir_slide_stage_new (handout, step, cir_slide_paint_surround (handout, step, surround));

  if (step == handout->first || !cir_slide_stage_has_journey (stage))
    frames = 0;
  for (guint i = 0; i <= frames; i++)
    {
      cairo_set_source_surface (cr, cairo_get_target (surround), 0, 0);
      cairo_paint (cr);
      cir_slide_stage_paint (stage, (i + 1.0) / (frames + 1), cr);
      cir_gif_add_frame (gif, cairo_get_target (cr),
                         i < frames ? FLIGHT_MS / frames : choose_rest (handout, step));
    }
}

static GBytes *
draw (CirHandout *handout, const Quality *quality, const char **fault)
{
  cairo_t *surround = canvas_new (quality->scale);
  cairo_t *cr = canvas_new (quality->scale);
  g_autoptr (CirGif) gif = cir_gif_new (cairo_image_surface_get_width (cairo_get_target (cr)),
                                        cairo_image_surface_get_height (cairo_get_target (cr)));
  cairo_status_t status = cairo_status (cr);

  for (guint i = 0; status == CAIRO_STATUS_SUCCESS && cir_handout_advance (handout, i); i++)
    {
      add_step (gif, handout, cir_handout_get_step (handout, i), quality->frames, surround, cr);
      status = MAX (cairo_status (surround), cairo_status (cr));
    }
  cairo_destroy (surround);
  cairo_destroy (cr);

  *fault = cairo_status_to_string (status);
  return status == CAIRO_STATUS_SUCCESS ? cir_gif_finish (gif, fault) : NULL;
}

GBytes *
cir_animation_draw (CirHandout *handout, GError **error)
{
  const char *fault = NULL;
  GBytes *bytes = draw (handout, &qualities[0], &fault);

  for (gsize i = 1;
       i < G_N_ELEMENTS (qualities) && bytes != NULL && g_bytes_get_size (bytes) > MAX_BYTES; i++)
    {
      g_bytes_unref (bytes);
      bytes = draw (handout, &qualities[i], &fault);
    }
  if (bytes == NULL)
    g_set_error (error, CIR_EXPORT_ERROR, CIR_EXPORT_ERROR_DRAWING, _ ("Could not draw it: %s."),
                 fault);
  return bytes;
}
