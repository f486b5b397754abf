#include "config.h"

#include "widgets/editor/cir-lines.h"

#include "snippet/cir-comments.h"

#define COMMENT "//"

struct _CirIndenter
{
  GObject parent_instance;
};

static void indenter_init (GtkSourceIndenterInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (CirIndenter,
                               cir_indenter,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_INDENTER, indenter_init))

GtkTextIter
cir_lines_get_start (GtkTextBuffer *buffer, int line)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line (buffer, &iter, line);
  while (!gtk_text_iter_ends_line (&iter) && g_unichar_isspace (gtk_text_iter_get_char (&iter)))
    gtk_text_iter_forward_char (&iter);
  return iter;
}

static gboolean
is_trigger (GtkSourceIndenter *indenter,
            GtkSourceView *view,
            const GtkTextIter *location,
            GdkModifierType state,
            guint keyval)
{
  return (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) &&
         (state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0;
}

/* @iter: at the start of the new line; it is left where the cursor belongs */
static void
indent (GtkSourceIndenter *indenter, GtkSourceView *view, GtkTextIter *iter)
{
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer (iter);
  int line = gtk_text_iter_get_line (iter);
  GtkTextIter above = cir_lines_get_start (buffer, line - 1);
  GtkTextIter rest = cir_lines_get_start (buffer, line);
  GtkTextIter start;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *margin = NULL;
  g_autofree char *before = NULL;
  char closer = '\0';
  int column;

  gtk_text_buffer_get_iter_at_line (buffer, &start, line - 1);
  margin = gtk_text_iter_get_text (&start, &above);
  gtk_text_buffer_get_start_iter (buffer, &start);
  before = gtk_text_iter_get_text (&start, iter);
  if (!gtk_text_iter_ends_line (&above) && *g_strchomp (before) != '\0' &&
      cir_source_get_ending (before).inside == '\0')
    closer = cir_get_closer (before[strlen (before) - 1]);

  g_string_printf (text, "%s%*s", margin,
                   closer != '\0' ? gtk_source_view_get_indent_width (view) : 0, "");
  column = (int) g_utf8_strlen (text->str, -1);
  if (closer != '\0' && gtk_text_iter_get_char (&rest) == (gunichar) closer)
    g_string_append_printf (text, "\n%s", margin);

  gtk_text_buffer_delete (buffer, iter, &rest);
  gtk_text_buffer_insert (buffer, iter, text->str, -1);
  gtk_text_buffer_get_iter_at_line_offset (buffer, iter, line, column);
  gtk_text_buffer_place_cursor (buffer, iter);
}

static void
indenter_init (GtkSourceIndenterInterface *iface)
{
  iface->is_trigger = is_trigger;
  iface->indent = indent;
}

static void
cir_indenter_class_init (CirIndenterClass *klass)
{
}

static void
cir_indenter_init (CirIndenter *self)
{
}

/* Moves @iter past @text if that comes next. */
static gboolean
take (GtkTextIter *iter, const char *text)
{
  GtkTextIter end = *iter;

  for (; *text != '\0'; text++, gtk_text_iter_forward_char (&end))
    if (gtk_text_iter_get_char (&end) != (gunichar) *text)
      return FALSE;
  *iter = end;
  return TRUE;
}

void
cir_lines_toggle_comment (GtkTextBuffer *buffer)
{
  gboolean commented = TRUE;
  int column = G_MAXINT;
  GtkTextIter start, end;
  int first, last;

  gtk_text_buffer_get_selection_bounds (buffer, &start, &end);
  first = gtk_text_iter_get_line (&start);
  last = MAX (first, gtk_text_iter_get_line (&end) - gtk_text_iter_starts_line (&end));

  /* Blank lines are left alone, unless there is nothing else. */
  for (int line = first; line <= last; line++)
    {
      start = cir_lines_get_start (buffer, line);
      if (gtk_text_iter_ends_line (&start) && first != last)
        continue;
      column = MIN (column, gtk_text_iter_get_line_offset (&start));
      commented = take (&start, COMMENT) && commented;
    }

  gtk_text_buffer_begin_user_action (buffer);
  for (int line = first; line <= last; line++)
    {
      start = end = cir_lines_get_start (buffer, line);
      if (commented && take (&end, COMMENT))
        {
          take (&end, " ");
          gtk_text_buffer_delete (buffer, &start, &end);
        }
      else if (!gtk_text_iter_ends_line (&start) || first == last)
        {
          gtk_text_iter_set_line_offset (&start, column);
          gtk_text_buffer_insert (buffer, &start, COMMENT " ", -1);
        }
    }
  gtk_text_buffer_end_user_action (buffer);
}
