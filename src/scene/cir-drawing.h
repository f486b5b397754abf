/* A picture as a list of marks, which the window turns into render nodes and export into cairo. */
#pragma once

#include "scene/cir-palette.h"
#include "scene/cir-typesetter.h"

G_BEGIN_DECLS

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} CirRect;

typedef enum
{
  CIR_MARK_FILL,
  CIR_MARK_OUTLINE, /* inside its rectangle */
  CIR_MARK_DASHES,
  CIR_MARK_TEXT,
} CirMarkKind;

typedef struct
{
  CirMarkKind kind;
  CirColor color;
  CirRect rect;
  double radius;
  double thickness;
  PangoLayout *layout;
} CirMark;

/* Of CirMark, from the back to the front. */
typedef GArray CirDrawing;

CirRect cir_rect_inset (CirRect rect, double across, double down);

gboolean cir_rect_overlaps (CirRect a, CirRect b);

/* Moves each edge to a whole pixel, where it is sharp. */
CirRect cir_rect_snap (CirRect rect);

CirDrawing *cir_drawing_new (void);
void cir_drawing_fill (CirDrawing *self, CirRect rect, double radius, CirColor color);
void cir_drawing_outline (
    CirDrawing *self, CirRect rect, double radius, double thickness, CirColor color);
void cir_drawing_dashes (
    CirDrawing *self, CirRect rect, double radius, double thickness, CirColor color);
void cir_drawing_text (CirDrawing *self, CirText text, double x, double y, CirColor color);
void cir_drawing_center (CirDrawing *self, CirText text, CirRect rect, CirColor color);

/* Adds the marks of @other, with its corner at @x and @y. */
void cir_drawing_append (CirDrawing *self, const CirDrawing *other, double x, double y);

gboolean cir_drawing_equal (const CirDrawing *self, const CirDrawing *other);
void cir_drawing_paint (const CirDrawing *self, cairo_t *cr);
void cir_mark_paint (const CirMark *self, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirDrawing, g_array_unref)

G_END_DECLS
