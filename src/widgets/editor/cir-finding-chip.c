#include "config.h"

#include "widgets/editor/cir-finding-chip.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "widgets/cir-subject.h"
#include "workspace/cir-workspace.h"

struct _CirFindingChip
{
  GtkButton parent_instance;

  GtkLabel *count;

  CirReview *review;
};

G_DEFINE_FINAL_TYPE (CirFindingChip, cir_finding_chip, GTK_TYPE_BUTTON)

static void
update (CirFindingChip *self)
{
  guint count =
      cir_review_get_open (self->review, NULL) == NULL ? cir_review_get_count (self->review) : 0;
  g_autofree char *number = g_strdup_printf ("%u", count);
  g_autofree char *name =
      g_strdup_printf (ngettext ("Show %u finding", "Show %u findings", count), count);

  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
  if (count == 0)
    return;
  gtk_label_set_text (self->count, number);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
cir_finding_chip_clicked (GtkButton *button)
{
  cir_review_set_folded (CIR_FINDING_CHIP (button)->review, FALSE);
}

static void
show_workspace (CirFindingChip *self, CirWorkspace *workspace)
{
  self->review = cir_workspace_get_review (workspace);
  cir_listen (self->review, "changed", update, self);
  update (self);
}

static void
cir_finding_chip_class_init (CirFindingChipClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_BUTTON_CLASS (klass)->clicked = cir_finding_chip_clicked;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/editor/cir-finding-chip.ui");
  gtk_widget_class_bind_template_child (widget_class, CirFindingChip, count);
  cir_widget_class_install_subject (widget_class, "workspace", CIR_TYPE_WORKSPACE, show_workspace);
}

static void
cir_finding_chip_init (CirFindingChip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
