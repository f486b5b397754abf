#include "widgets/stage/cir-more-popover.h"

#include "common/cir-listen.h"
#include "scene/cir-overflow.h"

/* In em. */
#define MIN_WIDTH 22
#define MAX_HEIGHT 24
#define MARGINS 3

struct _CirMorePopover
{
  GtkPopover parent_instance;

  CirOverflow *overflow;
  GtkListView *list;
};

G_DEFINE_FINAL_TYPE (CirMorePopover, cir_more_popover, GTK_TYPE_POPOVER)

static guint row_added_signal;

static void
bind_cb (CirMorePopover *self, GtkListItem *slot)
{
  g_autoptr (CirItem) item =
      cir_overflow_build_row (self->overflow, gtk_list_item_get_position (slot));
  CirStageItem *row = cir_stage_item_new (item);

  gtk_widget_set_size_request (GTK_WIDGET (row), (int) item->rect.width, (int) item->rect.height);
  gtk_widget_set_halign (GTK_WIDGET (row), GTK_ALIGN_START);
  gtk_widget_set_margin_bottom (GTK_WIDGET (row), item->role == CIR_ROLE_BOX ? 4 : 0);
  gtk_list_item_set_activatable (slot, FALSE);
  gtk_list_item_set_child (slot, GTK_WIDGET (row));
  g_signal_emit (self, row_added_signal, 0, row);
}

static void
cir_more_popover_closed (GtkPopover *popover)
{
  gtk_list_view_set_model (CIR_MORE_POPOVER (popover)->list, NULL);
}

static void
cir_more_popover_finalize (GObject *object)
{
  cir_overflow_free (CIR_MORE_POPOVER (object)->overflow);
  G_OBJECT_CLASS (cir_more_popover_parent_class)->finalize (object);
}

static void
cir_more_popover_class_init (CirMorePopoverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_more_popover_finalize;
  GTK_POPOVER_CLASS (klass)->closed = cir_more_popover_closed;
  row_added_signal = g_signal_new ("row-added", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, CIR_TYPE_STAGE_ITEM);
}

static void
cir_more_popover_init (CirMorePopover *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  cir_listen (factory, "bind", bind_cb, self);
  self->list = GTK_LIST_VIEW (gtk_list_view_new (NULL, factory));
  gtk_widget_add_css_class (GTK_WIDGET (self), "overflow");
}

/* The rows come from the overflow by their position, so the model only counts them. */
static void
fill (CirMorePopover *self)
{
  guint length = cir_overflow_get_length (self->overflow);
  g_autofree const char **blanks = g_new0 (const char *, length + 1);
  g_autoptr (GtkNoSelection) model = NULL;

  for (guint i = 0; i < length; i++)
    blanks[i] = "";
  model = gtk_no_selection_new (G_LIST_MODEL (gtk_string_list_new (blanks)));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
}

GtkPopover *
cir_more_popover_new (CirView *view,
                      CirStageItem *more,
                      const CirScene *scene,
                      const CirSceneOptions *options)
{
  CirMorePopover *self = g_object_new (CIR_TYPE_MORE_POPOVER, NULL);
  CirSession *session = cir_view_get_session (view);
  CirScheduler *scheduler = cir_session_get_scheduler (session);
  const CirItem *item = cir_stage_item_get_item (more);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                    GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "propagate-natural-height", TRUE,
                    "max-content-height", (int) (MAX_HEIGHT * scene->em), NULL);

  self->overflow = cir_overflow_new (
      scheduler, gtk_widget_get_pango_context (GTK_WIDGET (more)), options, item,
      MAX (scene->zones[item->zone].width - MARGINS * scene->em, MIN_WIDTH * scene->em));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  cir_zone_get_title (item->zone, options->runtime), -1);
  gtk_popover_set_child (GTK_POPOVER (self), scroller);
  gtk_popover_set_position (GTK_POPOVER (self),
                            item->zone == CIR_ZONE_PROMISES ? GTK_POS_TOP : GTK_POS_BOTTOM);

  cir_listen (self, "show", fill, self);
  cir_listen (scheduler, "changed", gtk_popover_popdown, self);
  cir_listen (session, "notify::busy", gtk_popover_popdown, self);
  cir_listen (view, "notify::hiding", gtk_popover_popdown, self);
  cir_listen (cir_view_get_shelf (view), "changed", gtk_popover_popdown, self);
  return GTK_POPOVER (self);
}
