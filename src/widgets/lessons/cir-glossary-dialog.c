#include "widgets/lessons/cir-glossary-dialog.h"

#include "common/cir-listen.h"
#include "widgets/lessons/cir-term-card.h"

struct _CirGlossaryDialog
{
  AdwWindow parent_instance;

  GtkEditable *search;
  GtkScrolledWindow *scroller;
  GtkWidget *nothing;
  GtkBox *cards;

  CirCourse *course; /* which the parent window holds */
  guint close_source;
};

G_DEFINE_FINAL_TYPE (CirGlossaryDialog, cir_glossary_dialog, ADW_TYPE_WINDOW)

static void
update (CirGlossaryDialog *self)
{
  g_autoptr (GPtrArray) terms = cir_glossary_find (gtk_editable_get_text (self->search));
  GtkWidget *card;

  while ((card = gtk_widget_get_first_child (GTK_WIDGET (self->cards))) != NULL)
    gtk_box_remove (self->cards, card);
  for (guint i = 0; i < terms->len; i++)
    gtk_box_append (self->cards, cir_term_card_new (terms->pdata[i], self->course));
  gtk_widget_set_visible (self->nothing, terms->len == 0);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
close_cb (gpointer data)
{
  CIR_GLOSSARY_DIALOG (data)->close_source = 0;
  gtk_window_close (data);
}

/* Not at once: the link's label is still busy with the click. */
static void
loaded_cb (CirGlossaryDialog *self)
{
  if (self->close_source == 0)
    self->close_source = g_idle_add_once (close_cb, self);
}

static void
cir_glossary_dialog_dispose (GObject *object)
{
  g_clear_handle_id (&CIR_GLOSSARY_DIALOG (object)->close_source, g_source_remove);

  G_OBJECT_CLASS (cir_glossary_dialog_parent_class)->dispose (object);
}

static void
cir_glossary_dialog_class_init (CirGlossaryDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_glossary_dialog_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/ciranda/Ciranda/lessons/cir-glossary-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, CirGlossaryDialog, search);
  gtk_widget_class_bind_template_child (widget_class, CirGlossaryDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, CirGlossaryDialog, nothing);
  gtk_widget_class_bind_template_child (widget_class, CirGlossaryDialog, cards);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
cir_glossary_dialog_init (CirGlossaryDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
cir_glossary_dialog_new (GtkWindow *parent, CirCourse *course, CirSession *session)
{
  CirGlossaryDialog *self = g_object_new (CIR_TYPE_GLOSSARY_DIALOG, "transient-for", parent, NULL);

  self->course = course;
  cir_listen (session, "loaded", loaded_cb, self);
  update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  return GTK_WINDOW (self);
}
