#include "config.h"

#include "widgets/lessons/cir-term-card.h"

#include <glib/gi18n.h>

#include "widgets/lessons/cir-prose.h"

struct _CirTermCard
{
  GtkBox parent_instance;

  GtkLabel *name;
  GtkLabel *also;
  GtkLabel *meaning;
  GtkLabel *lessons;

  CirCourse *course; /* which the list of cards holds */
};

G_DEFINE_FINAL_TYPE (CirTermCard, cir_term_card, GTK_TYPE_BOX)

static gboolean
link_activated_cb (CirTermCard *self, const char *id)
{
  cir_course_open (self->course, id);
  return TRUE;
}

static void
cir_term_card_class_init (CirTermCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "termcard");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/lessons/cir-term-card.ui");
  gtk_widget_class_bind_template_child (widget_class, CirTermCard, name);
  gtk_widget_class_bind_template_child (widget_class, CirTermCard, also);
  gtk_widget_class_bind_template_child (widget_class, CirTermCard, meaning);
  gtk_widget_class_bind_template_child (widget_class, CirTermCard, lessons);
  gtk_widget_class_bind_template_callback (widget_class, link_activated_cb);
}

static void
cir_term_card_init (CirTermCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
dup_links (const CirTerm *term, CirLibrary *library)
{
  GString *links = g_string_new (NULL);

  for (char **id = term->lessons; *id != NULL; id++)
    {
      g_autofree char *link = g_markup_printf_escaped (
          "<a href=\"%s\">%s</a>", *id,
          cir_lesson_get_text (cir_library_find (library, *id), NULL)->title);

      g_string_append_printf (links, "%s%s", links->len > 0 ? " · " : "", link);
    }
  return g_string_free (links, FALSE);
}

GtkWidget *
cir_term_card_new (const CirTerm *term, CirCourse *course)
{
  CirTermCard *self = g_object_new (CIR_TYPE_TERM_CARD, NULL);
  /* Translators: %s lists the other names of a term, and related words. */
  g_autofree char *also = g_strdup_printf (_ ("Also: %s"), term->also);
  g_autofree char *links = dup_links (term, cir_course_get_library (course));

  self->course = course;
  gtk_label_set_text (self->name, term->name);
  gtk_label_set_text (self->also, also);
  cir_prose_set (self->meaning, term->meaning);
  gtk_label_set_markup (self->lessons, links);
  return GTK_WIDGET (self);
}
