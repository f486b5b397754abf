/* The page that a `paint` shows, as checked structs. docs/trace.md gives the JSON.
 *
 * Whatever the JSON was, every number here is finite, every string is valid UTF-8 and not NULL,
 * every array exists, and the sizes are within those of cir-numbers.h. */
#pragma once

#include <glib.h>

#include "trace/cir-numbers.h"

G_BEGIN_DECLS

#define CIR_PAGE_MAX_NUMBERS 7

typedef enum
{
  CIR_CSS_NONE,
  CIR_CSS_OPACITY,
  CIR_CSS_TRANSFORM,
  CIR_CSS_COLOR,
  CIR_CSS_BACKGROUND_COLOR,
  CIR_CSS_BORDER_COLOR,
  CIR_CSS_BORDER_WIDTH,
  CIR_CSS_BORDER_RADIUS,
  CIR_CSS_WIDTH,
  CIR_CSS_HEIGHT,
  CIR_CSS_LEFT,
  CIR_CSS_TOP,
  CIR_CSS_FONT_SIZE,
  CIR_CSS_MARGIN_LEFT,
  CIR_CSS_MARGIN_TOP,
  CIR_CSS_MARGIN_BOTTOM,
  CIR_CSS_PADDING_LEFT,
  CIR_CSS_PADDING_TOP,
} CirCssProperty;

typedef enum
{
  CIR_TRAIT_BOLD = 1 << 1,
  CIR_TRAIT_ITALIC = 1 << 2,
  CIR_TRAIT_MONOSPACE = 1 << 3,
  CIR_TRAIT_UNDERLINE = 1 << 4,
  CIR_TRAIT_STRUCK = 1 << 5,
  CIR_TRAIT_CENTERED = 1 << 6,
  CIR_TRAIT_INVISIBLE = 1 << 7,
} CirTraits;

typedef enum
{
  CIR_CONTROL_NONE,
  CIR_CONTROL_BUTTON,
  CIR_CONTROL_FIELD,
  CIR_CONTROL_PASSWORD,
  CIR_CONTROL_CHECKBOX,
  CIR_CONTROL_RADIO,
  CIR_CONTROL_SELECT,
  CIR_CONTROL_PROGRESS,
  CIR_CONTROL_IMAGE,
} CirControl;

typedef struct
{
  CirCssProperty property;
  double numbers[CIR_PAGE_MAX_NUMBERS];
} CirCssValue;

typedef struct
{
  double offset; /* from 0 to 1 */
  double numbers[CIR_PAGE_MAX_NUMBERS];
} CirKeyframe;

/* A transition, or one property of an animation. */
typedef struct
{
  CirCssProperty property;
  double start;
  double duration;   /* above 0 */
  double iterations; /* above 0 */
  gboolean reverse;
  gboolean alternate;
  double easing[4]; /* a cubic Bézier */
  GArray *frames;   /* of CirKeyframe; two or more */
} CirMotion;

typedef struct
{
  guint node;
  char *text;
} CirPageOption;

/* Counted by reference, and never changed. */
typedef struct
{
  guint node;
  char *name;
  gboolean block;
  gboolean focusable;
  CirTraits traits;
  GArray *values;   /* of CirCssValue */
  GArray *motions;  /* of CirMotion; a later one overrides an earlier */
  GArray *children; /* of CirPageChild; none in a control */

  CirControl control;
  char *text;
  char *caption;
  char *placeholder;
  gboolean disabled;
  gboolean checked;
  double fraction; /* from 0 to 1 */
  GArray *options; /* of CirPageOption */
  int selected;    /* one of them, or -1 */
} CirElement;

/* One of the two is NULL. */
typedef struct
{
  CirElement *element;
  char *text;
} CirPageChild;

typedef struct
{
  CirElement *body; /* NULL if nothing shows */
  gboolean cut;     /* elements were left out */
  gboolean moves;   /* some element has a motion */
} CirPage;

/* A compositor moves `transform` and `opacity` by itself; all else needs the page's thread. */
typedef struct
{
  double compositor;
  double thread;
} CirPageTime;

/* Reads the `text` of a `paint`, and leaves out whatever in it makes no sense. */
CirPage *cir_page_parse (const char *json);
void cir_page_free (CirPage *self);

/* Returns: an element with nothing in it */
CirElement *cir_element_new (void);
CirElement *cir_element_ref (CirElement *self);
void cir_element_unref (CirElement *self);

/* Fills @numbers with @property at @time. Returns FALSE if the element has no such value. */
gboolean cir_element_get_value (const CirElement *self,
                                CirCssProperty property,
                                CirPageTime time,
                                double numbers[CIR_PAGE_MAX_NUMBERS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirPage, cir_page_free)

G_END_DECLS
