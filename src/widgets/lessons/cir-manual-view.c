#include "widgets/lessons/cir-manual-view.h"

#include "common/cir-listen.h"

/* In characters. A table's cell is never narrower than this, unless its text is. */
#define LEAST_CELL 12
#define INDENT 16

static gboolean
link_activated_cb (GtkWidget *label, const char *target)
{
  return g_uri_peek_scheme (target) == NULL &&
         gtk_widget_activate_action (label, "help.go", "s", target);
}

static GtkWidget *
new_label (const char *markup, GtkAccessibleRole role)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", role, "xalign", 0.0, "yalign", 0.0, "wrap",
                    TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", LEAST_CELL, NULL);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  cir_listen (label, "activate-link", link_activated_cb, label);
  return label;
}

static GtkWidget *
new_heading (const CirBlock *block)
{
  GtkWidget *label = new_label (block->texts->pdata[0], GTK_ACCESSIBLE_ROLE_HEADING);
  g_autofree char *css_class = g_strdup_printf ("level-%u", MIN (block->size, 3));

  gtk_widget_add_css_class (label, css_class);
  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LEVEL,
                                  (int) block->size, -1);
  return label;
}

static GtkWidget *
new_item (const CirBlock *block)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 8, "margin-start",
                                 (int) (block->size - 1) * INDENT, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", block->texts->pdata[0],
                                               "yalign", 0.0, "width-chars", 2, NULL));
  gtk_box_append (GTK_BOX (box), new_label (block->texts->pdata[1], GTK_ACCESSIBLE_ROLE_LABEL));
  return box;
}

static GtkWidget *
new_listing (const CirBlock *block)
{
  GtkWidget *label = new_label (block->texts->pdata[0], GTK_ACCESSIBLE_ROLE_LABEL);

  gtk_label_set_selectable (GTK_LABEL (label), TRUE);
  gtk_widget_add_css_class (label, "listing");
  return label;
}

static GtkWidget *
new_table (const CirBlock *block)
{
  GtkWidget *grid = gtk_grid_new ();

  for (guint i = 0; i < block->texts->len; i++)
    {
      GtkWidget *cell = new_label (block->texts->pdata[i], GTK_ACCESSIBLE_ROLE_LABEL);
      glong length = g_utf8_strlen (gtk_label_get_text (GTK_LABEL (cell)), -1);

      gtk_label_set_width_chars (GTK_LABEL (cell), (int) MIN (length, LEAST_CELL));
      gtk_widget_set_hexpand (cell, i % block->size == block->size - 1);
      if (i < block->size)
        gtk_widget_add_css_class (cell, "head");
      gtk_grid_attach (GTK_GRID (grid), cell, (int) (i % block->size), (int) (i / block->size), 1,
                       1);
    }
  return grid;
}

static GtkWidget *
new_block (const CirBlock *block)
{
  switch (block->kind)
    {
    case CIR_BLOCK_HEADING:
      return new_heading (block);
    case CIR_BLOCK_ITEM:
      return new_item (block);
    case CIR_BLOCK_CODE:
      return new_listing (block);
    case CIR_BLOCK_TABLE:
      return new_table (block);
    case CIR_BLOCK_PARAGRAPH:
      break;
    }
  return new_label (block->texts->pdata[0], GTK_ACCESSIBLE_ROLE_LABEL);
}

GtkWidget *
cir_manual_view_new (GPtrArray *blocks)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (box, "manual");
  for (guint i = 0; i < blocks->len; i++)
    gtk_box_append (GTK_BOX (box), new_block (blocks->pdata[i]));
  return box;
}
