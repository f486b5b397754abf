/* Lays out text, and remembers recent layouts: most of a scene is the same as the one before. */
#pragma once

#include <pango/pangocairo.h>

G_BEGIN_DECLS

/* By name, as in the style sheets: the system's own may be too tall for a lesson to fit. */
#define CIR_CODE_FAMILY "DejaVu Sans Mono,Monospace"

/* The height of a line, as a multiple of its font size. */
#define CIR_LEADING 1.25

/* The same for the width of a character of code, with room for its rounding to whole pixels. */
#define CIR_CODE_ADVANCE 0.625

typedef enum
{
  CIR_FONT_TEXT = 0,
  CIR_FONT_BOLD = 1 << 0,
  CIR_FONT_CODE = 1 << 1,
  CIR_FONT_CENTERED = 1 << 2,
  CIR_FONT_MARKUP = 1 << 3, /* the string is Pango markup */
} CirFont;

/* The layout belongs to the typesetter, and lasts until its second cir_typesetter_trim(). */
typedef struct
{
  PangoLayout *layout;
  double width;
  double height;
  gboolean cut; /* it ends in an ellipsis */
} CirText;

typedef struct _CirTypesetter CirTypesetter;

/* @context: (nullable): a widget's, or NULL for text that is to be exported */
CirTypesetter *cir_typesetter_new (PangoContext *context);
void cir_typesetter_free (CirTypesetter *self);

/* Forgets what was not asked for since the call before. */
void cir_typesetter_trim (CirTypesetter *self);

/* One line, as wide as it comes. Sizes are in pixels. */
CirText cir_typesetter_line (CirTypesetter *self, const char *string, CirFont font, double size);

/* Wraps at @width, and cuts what does not fit in @max_lines. */
CirText cir_typesetter_wrap (CirTypesetter *self,
                             const char *string,
                             CirFont font,
                             double size,
                             double width,
                             int max_lines);

/* One line, made as small as @min_size before it is cut. */
CirText cir_typesetter_squeeze (CirTypesetter *self,
                                const char *string,
                                CirFont font,
                                double size,
                                double min_size,
                                double width);

/* Returns: (transfer full): @code, able to wrap after a parenthesis or a dot, and between the words
 * of a long name */
char *cir_code_dup_breakable (const char *code);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirTypesetter, cir_typesetter_free)

G_END_DECLS
