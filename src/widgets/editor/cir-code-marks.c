#include "widgets/editor/cir-code-marks.h"

GtkTextTag *
cir_code_marks_get_tag (GtkTextBuffer *buffer, const char *name)
{
  GtkTextTag *tag = gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), name);

  return tag != NULL ? tag : gtk_text_buffer_create_tag (buffer, name, NULL);
}

static void
set_tag_color (GtkTextBuffer *buffer, const char *name, const char *property, CirColor color)
{
  g_autofree char *text = g_strdup_printf ("#%06x", color);
  GdkRGBA rgba;

  gdk_rgba_parse (&rgba, text);
  g_object_set (cir_code_marks_get_tag (buffer, name), property, &rgba, NULL);
}

void
cir_code_marks_set_colors (GtkTextBuffer *buffer, const CirPalette *palette)
{
  set_tag_color (buffer, CIR_MARK_RUNNING_LINE, "paragraph-background-rgba", palette->marked_line);
  set_tag_color (buffer, CIR_MARK_RUNNING, "background-rgba", palette->marked_code);
  set_tag_color (buffer, CIR_MARK_RUNNING, "foreground-rgba", palette->text);
  set_tag_color (buffer, CIR_MARK_POINTED, "background-rgba", palette->hues[CIR_HUE_STACK].fill);
  set_tag_color (buffer, CIR_MARK_POINTED, "foreground-rgba", palette->on_fill);
  set_tag_color (buffer, CIR_MARK_WRONG, "background-rgba", palette->hues[CIR_HUE_ERROR].tint);
  set_tag_color (buffer, CIR_MARK_WRONG, "underline-rgba", palette->hues[CIR_HUE_ERROR].text);
  g_object_set (cir_code_marks_get_tag (buffer, CIR_MARK_WRONG), "underline", PANGO_UNDERLINE_ERROR,
                NULL);
  set_tag_color (buffer, CIR_MARK_RELATED, "underline-rgba", palette->hues[CIR_HUE_TASK].text);
  g_object_set (cir_code_marks_get_tag (buffer, CIR_MARK_RELATED), "underline",
                PANGO_UNDERLINE_SINGLE, NULL);
  set_tag_color (buffer, CIR_MARK_FOUND, "background-rgba", palette->hues[CIR_HUE_TASK].tint);
  set_tag_color (buffer, CIR_MARK_FOUND, "underline-rgba", palette->hues[CIR_HUE_TASK].text);
  g_object_set (cir_code_marks_get_tag (buffer, CIR_MARK_FOUND), "underline", PANGO_UNDERLINE_ERROR,
                NULL);
}

GtkTextIter
cir_code_marks_get_iter (GtkTextBuffer *buffer, guint line, guint column)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line_offset (buffer, &iter, (int) line - 1,
                                           (int) MAX (column, 1) - 1);
  return iter;
}

/* A range with no end, as a syntax error's may be, stands for the rest of its line, or else for
 * the character before it. */
static void
get_bounds (GtkTextBuffer *buffer, CirRange range, GtkTextIter *start, GtkTextIter *end)
{
  *start = cir_code_marks_get_iter (buffer, range.line, range.column);
  *end = cir_code_marks_get_iter (buffer, MAX (range.end_line, range.line), range.end_column);
  if (gtk_text_iter_compare (start, end) < 0)
    return;

  *end = cir_code_marks_get_iter (buffer, range.line, G_MAXINT);
  if (gtk_text_iter_equal (start, end))
    while (gtk_text_iter_backward_char (start) &&
           g_unichar_isspace (gtk_text_iter_get_char (start)))
      ;
}

/* Removing it from the whole buffer would have every line laid out again. */
static void
unmark (GtkTextBuffer *buffer, GtkTextTag *tag)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_start_iter (buffer, &start);
  while (gtk_text_iter_has_tag (&start, tag) || gtk_text_iter_forward_to_tag_toggle (&start, tag))
    {
      end = start;
      gtk_text_iter_forward_to_tag_toggle (&end, tag);
      gtk_text_buffer_remove_tag (buffer, tag, &start, &end);
      start = end;
    }
}

void
cir_code_marks_move (GtkTextBuffer *buffer, const char *name, CirRange range)
{
  GtkTextTag *tag = cir_code_marks_get_tag (buffer, name);
  int n_tags = gtk_text_tag_table_get_size (gtk_text_buffer_get_tag_table (buffer));
  GtkTextIter start, end;

  unmark (buffer, tag);
  if (range.line == 0)
    return;

  get_bounds (buffer, range, &start, &end);
  gtk_text_tag_set_priority (tag, n_tags - 1);
  gtk_text_buffer_apply_tag (buffer, tag, &start, &end);
}
