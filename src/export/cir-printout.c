/* The PNGs and PDFs. */
#include "config.h"

#include "export/cir-handout.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#define PICTURE_SCALE 1.2 /* to 1920 by 1080 pixels */
#define SLIDE_SCALE 0.6   /* to 960 by 540 points, the usual size of a slide */
#define CALLS_A_PAGE 40
#define MAX_CALLS_A_PICTURE 200

static cairo_status_t
append_bytes (void *closure, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (closure, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static GBytes *
finish (GByteArray *bytes, cairo_status_t status, GError **error)
{
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (bytes);

  g_byte_array_unref (bytes);
  g_set_error (error, CIR_EXPORT_ERROR, CIR_EXPORT_ERROR_DRAWING, _ ("Could not draw it: %s."),
               cairo_status_to_string (status));
  return NULL;
}

static void
paint_slides (CirHandout *handout, cairo_t *cr)
{
  cairo_scale (cr, SLIDE_SCALE, SLIDE_SCALE);
  for (guint i = 0; cir_handout_advance (handout, i); i++)
    {
      cir_slide_paint (handout, cir_handout_get_step (handout, i), cr);
      cairo_show_page (cr);
    }
}

static void
paint_time_sheets (CirHandout *handout, cairo_t *cr)
{
  guint total = cir_time_sheet_count_calls (handout);
  guint done = 0;

  cairo_scale (cr, SLIDE_SCALE, SLIDE_SCALE);
  do
    {
      guint calls = MIN (total - done, CALLS_A_PAGE);

      cairo_pdf_surface_set_size (cairo_get_target (cr), CIR_SLIDE_WIDTH * SLIDE_SCALE,
                                  cir_time_sheet_get_height (calls) * SLIDE_SCALE);
      cir_time_sheet_paint (handout, done + 1, calls, cr);
      cairo_show_page (cr);
      done += calls;
    }
  while (done < MIN (total, CALLS_A_PAGE * CIR_EXPORT_MAX_STEPS) &&
         !g_cancellable_is_cancelled (handout->meter->cancellable));
}

static void
paint_part (CirHandout *handout, CirPrintParts part, cairo_t *cr)
{
  cairo_save (cr);
  if (part == CIR_PRINT_SLIDES)
    paint_slides (handout, cr);
  else if (part == CIR_PRINT_CHART)
    paint_time_sheets (handout, cr);
  else
    cir_worksheet_paint (handout, part == CIR_PRINT_ANSWERS, cr);
  cairo_restore (cr);
}

GBytes *
cir_printout_draw_picture (CirHandout *handout, GError **error)
{
  GByteArray *bytes = g_byte_array_new ();
  gboolean chart = handout->options->kind == CIR_EXPORT_TIME_PICTURE;
  guint calls = chart ? MIN (cir_time_sheet_count_calls (handout), MAX_CALLS_A_PICTURE) : 0;
  double height = chart ? cir_time_sheet_get_height (calls) : CIR_SLIDE_HEIGHT;
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) (CIR_SLIDE_WIDTH * PICTURE_SCALE), (int) (height * PICTURE_SCALE));
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  cairo_scale (cr, PICTURE_SCALE, PICTURE_SCALE);
  if (chart)
    cir_time_sheet_paint (handout, 1, calls, cr);
  else
    cir_slide_paint (handout, handout->first, cr);
  status = cairo_status (cr);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream (surface, append_bytes, bytes);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return finish (bytes, status, error);
}

GBytes *
cir_printout_draw_document (GPtrArray *handouts,
                            const char *title,
                            CirPrintParts parts,
                            GError **error)
{
  GByteArray *bytes = g_byte_array_new ();
  gboolean slides = parts == CIR_PRINT_SLIDES;
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      append_bytes, bytes, slides ? CIR_SLIDE_WIDTH * SLIDE_SCALE : CIR_SHEET_WIDTH,
      slides ? CIR_SLIDE_HEIGHT * SLIDE_SCALE : CIR_SHEET_HEIGHT);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Ciranda");
  if (title != NULL)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  for (guint part = 1; part <= parts; part <<= 1)
    for (guint i = 0; i < handouts->len && (parts & part); i++)
      paint_part (handouts->pdata[i], part, cr);

  status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return finish (bytes, status, error);
}
