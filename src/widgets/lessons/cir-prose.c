#include "widgets/lessons/cir-prose.h"

#include "export/cir-lesson-notes.h"

void
cir_prose_set (GtkLabel *label, const char *prose)
{
  g_autofree char *markup = cir_lesson_notes_mark_up (prose);

  if (!g_str_equal (markup, gtk_label_get_label (label)))
    gtk_label_set_markup (label, markup);
}
