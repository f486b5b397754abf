#include "widgets/lessons/cir-prose.h"

#include "scene/cir-typesetter.h"

void
cir_prose_set (GtkLabel *label, const char *prose)
{
  g_auto (GStrv) pieces = g_strsplit (prose, "`", -1);
  g_autoptr (GString) markup = g_string_new (NULL);

  for (guint i = 0; pieces[i] != NULL; i++)
    {
      g_autofree char *escaped = g_markup_escape_text (pieces[i], -1);

      if (i % 2 == 0)
        g_string_append (markup, escaped);
      else if (pieces[i + 1] == NULL)
        g_string_append_printf (markup, "`%s", escaped);
      else
        g_string_append_printf (
            markup, "<span face='" CIR_CODE_FAMILY "' weight='bold' size='92%%'>%s</span>",
            escaped);
    }
  if (!g_str_equal (markup->str, gtk_label_get_label (label)))
    gtk_label_set_markup (label, markup->str);
}
