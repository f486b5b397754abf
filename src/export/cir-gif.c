/* A frame holds only the pixels that changed, with a palette of its own. Flat colours stay exact,
 * and the shades along the edges of letters are merged, which is what keeps the file small. */
#include "export/cir-gif.h"

#include <gif_lib.h>

#include "scene/cir-palette.h"

#define MAX_COLORS 256
#define UNCHANGED 0 /* the transparent entry of each palette */
#define RGB_MASK 0xffffff
#define FLAT_RUN 12 /* so many equal pixels in a row make a colour flat */
#define NEAR_ENOUGH (3 * 17 * 17)

struct _CirGif
{
  GifFileType *file;
  GByteArray *bytes;
  int width;
  int height;
  guint32 *shown;   /* the last frame, in its true colours */
  GHashTable *flat; /* the set of flat colours so far */
  int fault;
};

typedef struct
{
  CirColor color;
  guint count;
  gboolean flat;
  GifPixelType entry;
} Shade;

typedef struct
{
  const guint32 *pixels;
  int left; /* the changed part, without its right and bottom edges */
  int top;
  int right;
  int bottom;
  GHashTable *shades; /* each colour that it has → Shade */
  GifColorType entries[MAX_COLORS];
  int n_entries;
} Frame;

static int
write_cb (GifFileType *file, const GifByteType *data, int length)
{
  g_byte_array_append (file->UserData, data, length);
  return length;
}

static void
check (CirGif *self, int result)
{
  if (result == GIF_ERROR && self->fault == E_GIF_SUCCEEDED)
    self->fault = self->file->Error;
}

static Shade *
get_shade (Frame *frame, guint32 pixel, Shade *previous)
{
  CirColor color = pixel & RGB_MASK;
  Shade *shade = previous != NULL && previous->color == color
                     ? previous
                     : g_hash_table_lookup (frame->shades, GUINT_TO_POINTER (color));

  if (shade == NULL)
    {
      shade = g_new0 (Shade, 1);
      shade->color = color;
      g_hash_table_insert (frame->shades, GUINT_TO_POINTER (color), shade);
    }
  return shade;
}

static void
survey_row (CirGif *self, Frame *frame, int y)
{
  const guint32 *now = frame->pixels + (gsize) y * self->width;
  const guint32 *before = self->shown + (gsize) y * self->width;
  Shade *shade = NULL;
  int run = 0;

  if (memcmp (now, before, self->width * sizeof *now) == 0)
    return;

  frame->top = MIN (frame->top, y);
  frame->bottom = y + 1;
  for (int x = 0; x < self->width; x++)
    {
      run = x > 0 && now[x] == now[x - 1] ? run + 1 : 1;
      if (run == FLAT_RUN)
        g_hash_table_add (self->flat, GUINT_TO_POINTER (now[x] & RGB_MASK));
      if (now[x] == before[x])
        continue;
      frame->left = MIN (frame->left, x);
      frame->right = MAX (frame->right, x + 1);
      shade = get_shade (frame, now[x], shade);
      shade->count++;
    }
}

static int
compare_shades (gconstpointer a, gconstpointer b)
{
  const Shade *one = a;
  const Shade *other = b;

  if (one->flat != other->flat)
    return other->flat - one->flat;
  return one->count != other->count ? (int) other->count - (int) one->count
                                    : (int) one->color - (int) other->color;
}

static void
choose_entry (Frame *frame, Shade *shade)
{
  GifColorType own = { shade->color >> 16, shade->color >> 8 & 0xff, shade->color & 0xff };
  int least = G_MAXINT;

  for (int i = UNCHANGED + 1; i < frame->n_entries; i++)
    {
      int red = frame->entries[i].Red - own.Red;
      int green = frame->entries[i].Green - own.Green;
      int blue = frame->entries[i].Blue - own.Blue;
      int distance = red * red + green * green + blue * blue;

      if (distance < least)
        {
          least = distance;
          shade->entry = i;
        }
    }
  if (frame->n_entries < MAX_COLORS && (shade->flat || least > NEAR_ENOUGH))
    {
      shade->entry = frame->n_entries++;
      frame->entries[shade->entry] = own;
    }
}

static void
choose_palette (CirGif *self, Frame *frame)
{
  g_autoptr (GList) shades = g_hash_table_get_values (frame->shades);

  for (GList *link = shades; link != NULL; link = link->next)
    {
      Shade *shade = link->data;

      shade->flat = g_hash_table_contains (self->flat, GUINT_TO_POINTER (shade->color));
    }
  shades = g_list_sort (shades, compare_shades);
  for (GList *link = shades; link != NULL; link = link->next)
    choose_entry (frame, link->data);
}

static void
write_frame (CirGif *self, Frame *frame, guint ms)
{
  const GraphicsControlBlock control = { .DisposalMode = DISPOSE_DO_NOT,
                                         .DelayTime = (int) ms / 10,
                                         .TransparentColor = UNCHANGED };
  int width = frame->right - frame->left;
  g_autofree GifPixelType *line = g_malloc (width);
  ColorMapObject *map = GifMakeMapObject (1 << GifBitSize (frame->n_entries), frame->entries);
  GifByteType extension[4];
  Shade *shade = NULL;

  check (self, EGifPutExtension (self->file, GRAPHICS_EXT_FUNC_CODE,
                                 (int) EGifGCBToExtension (&control, extension), extension));
  check (self, EGifPutImageDesc (self->file, frame->left, frame->top, width,
                                 frame->bottom - frame->top, false, map));
  GifFreeMapObject (map);

  for (int y = frame->top; y < frame->bottom; y++)
    {
      gsize start = (gsize) y * self->width + frame->left;

      memset (line, UNCHANGED, width);
      for (int x = 0; x < width; x++)
        if (frame->pixels[start + x] != self->shown[start + x])
          {
            self->shown[start + x] = frame->pixels[start + x];
            shade = get_shade (frame, frame->pixels[start + x], shade);
            line[x] = shade->entry;
          }
      check (self, EGifPutLine (self->file, line, width));
    }
}

static void
write_header (CirGif *self)
{
  static const char application[] = "NETSCAPE2.0";
  static const GifByteType for_ever[] = { 1, 0, 0 };

  EGifSetGifVersion (self->file, true);
  check (self, EGifPutScreenDesc (self->file, self->width, self->height, 8, 0, NULL));
  check (self, EGifPutExtensionLeader (self->file, APPLICATION_EXT_FUNC_CODE));
  check (self, EGifPutExtensionBlock (self->file, sizeof application - 1, application));
  check (self, EGifPutExtensionBlock (self->file, sizeof for_ever, for_ever));
  check (self, EGifPutExtensionTrailer (self->file));
}

CirGif *
cir_gif_new (int width, int height)
{
  CirGif *self = g_new0 (CirGif, 1);

  self->bytes = g_byte_array_new ();
  self->width = width;
  self->height = height;
  self->shown = g_new0 (guint32, (gsize) width * height);
  self->flat = g_hash_table_new (NULL, NULL);
  self->file = EGifOpen (self->bytes, write_cb, &self->fault);
  if (self->file != NULL)
    write_header (self);
  return self;
}

void
cir_gif_free (CirGif *self)
{
  if (self->file != NULL)
    EGifCloseFile (self->file, NULL);
  g_clear_pointer (&self->bytes, g_byte_array_unref);
  g_hash_table_unref (self->flat);
  g_free (self->shown);
  g_free (self);
}

void
cir_gif_add_frame (CirGif *self, cairo_surface_t *image, guint ms)
{
  g_autoptr (GHashTable) shades = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Frame frame = { .left = self->width, .top = self->height, .shades = shades, .n_entries = 1 };

  if (self->fault != E_GIF_SUCCEEDED)
    return;

  cairo_surface_flush (image);
  frame.pixels = (const guint32 *) cairo_image_surface_get_data (image);
  for (int y = 0; y < self->height; y++)
    survey_row (self, &frame, y);

  /* A frame that changes nothing still takes its time. */
  if (frame.right == 0)
    {
      frame.left = frame.top = 0;
      frame.right = frame.bottom = 1;
    }
  choose_palette (self, &frame);
  write_frame (self, &frame, ms);
}

GBytes *
cir_gif_finish (CirGif *self, const char **fault)
{
  if (self->fault == E_GIF_SUCCEEDED)
    EGifCloseFile (g_steal_pointer (&self->file), &self->fault);
  if (self->fault == E_GIF_SUCCEEDED)
    return g_byte_array_free_to_bytes (g_steal_pointer (&self->bytes));

  *fault = GifErrorString (self->fault);
  return NULL;
}
