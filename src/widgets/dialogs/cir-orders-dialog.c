#include "config.h"

#include "widgets/dialogs/cir-orders-dialog.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "widgets/dialogs/cir-outcome-card.h"

#define PROGRESS_MS 200

/* All that the search's thread touches. */
typedef struct
{
  CirRequest *request;
  guint n_runs; /* atomic */
} Search;

struct _CirOrdersDialog
{
  AdwWindow parent_instance;

  GtkLabel *verdict;
  GtkWidget *spinner;
  GtkWidget *cancel;
  GtkFlowBox *cards;

  CirSession *session;
  GTask *task;
  guint progress_source;
  CirOrders *orders;
};

G_DEFINE_FINAL_TYPE (CirOrdersDialog, cir_orders_dialog, ADW_TYPE_WINDOW)

static void
free_search (gpointer data)
{
  cir_request_free (((Search *) data)->request);
  g_free (data);
}

static void
count_run (CirTrace *trace, gpointer data)
{
  g_atomic_int_inc (&((Search *) data)->n_runs);
}

static void
search_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const Search *search = data;
  GError *error = NULL;
  CirOrders *orders =
      cir_orders_search_like (search->request, count_run, data, cancellable, &error);

  if (orders != NULL)
    g_task_return_pointer (task, orders, (GDestroyNotify) cir_orders_free);
  else
    g_task_return_error (task, error);
}

static gboolean
progress_cb (gpointer data)
{
  CirOrdersDialog *self = data;
  Search *search = g_task_get_task_data (self->task);
  g_autofree char *text = g_strdup_printf (_ ("Trying timing number %u…"),
                                           (guint) g_atomic_int_get (&search->n_runs) + 1);

  gtk_label_set_text (self->verdict, text);
  return G_SOURCE_CONTINUE;
}

static void
searched_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (CirOrdersDialog) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *verdict = NULL;

  g_clear_handle_id (&self->progress_source, g_source_remove);
  self->orders = g_task_propagate_pointer (G_TASK (result), &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  verdict = error != NULL ? g_strdup (error->message) : cir_orders_dup_verdict (self->orders);
  gtk_label_set_text (self->verdict, verdict);
  for (guint i = 0; error == NULL && i < self->orders->outcomes->len; i++)
    {
      GtkWidget *card = cir_outcome_card_new (self->orders, i);

      gtk_flow_box_append (self->cards, card);
      gtk_widget_set_focusable (gtk_widget_get_parent (card), FALSE);
    }
  gtk_widget_child_focus (GTK_WIDGET (self->cards), GTK_DIR_TAB_FORWARD);
  gtk_widget_set_visible (self->spinner, FALSE);
  gtk_widget_set_visible (self->cancel, FALSE);
}

static void
play_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CirOrdersDialog *self = CIR_ORDERS_DIALOG (widget);
  guint number = g_variant_get_uint32 (parameter);

  g_return_if_fail (self->orders != NULL && number < self->orders->outcomes->len);

  cir_session_set_delays (self->session,
                          ((const CirOutcome *) self->orders->outcomes->pdata[number])->delays);
  cir_player_set_playing (cir_session_get_player (self->session), TRUE);
  gtk_window_close (GTK_WINDOW (self));
}

static void
cir_orders_dialog_unrealize (GtkWidget *widget)
{
  CirOrdersDialog *self = CIR_ORDERS_DIALOG (widget);

  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_cancellable_cancel (g_task_get_cancellable (self->task));

  GTK_WIDGET_CLASS (cir_orders_dialog_parent_class)->unrealize (widget);
}

static void
cir_orders_dialog_finalize (GObject *object)
{
  CirOrdersDialog *self = CIR_ORDERS_DIALOG (object);

  g_clear_pointer (&self->orders, cir_orders_free);
  g_object_unref (self->task);
  g_object_unref (self->session);

  G_OBJECT_CLASS (cir_orders_dialog_parent_class)->finalize (object);
}

static void
cir_orders_dialog_class_init (CirOrdersDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cir_orders_dialog_finalize;
  widget_class->unrealize = cir_orders_dialog_unrealize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/dialogs/cir-orders-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, CirOrdersDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, CirOrdersDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, CirOrdersDialog, cancel);
  gtk_widget_class_bind_template_child (widget_class, CirOrdersDialog, cards);
  gtk_widget_class_install_action (widget_class, "orders.play", "u", play_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
cir_orders_dialog_init (CirOrdersDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
cir_orders_dialog_new (GtkWindow *parent, CirSession *session)
{
  CirOrdersDialog *self = g_object_new (CIR_TYPE_ORDERS_DIALOG, "transient-for", parent, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Search search = { cir_session_new_request (session), 0 };

  gtk_window_set_default_size (GTK_WINDOW (self),
                               gtk_widget_get_width (GTK_WIDGET (parent)) * 3 / 4,
                               gtk_widget_get_height (GTK_WIDGET (parent)) * 2 / 3);
  self->session = g_object_ref (session);
  /* The file may change on disk meanwhile. */
  cir_listen (session, "notify::source", gtk_window_close, self);

  self->task = g_task_new (NULL, cancellable, searched_cb, g_object_ref (self));
  g_task_set_task_data (self->task, g_memdup2 (&search, sizeof search), free_search);
  g_task_run_in_thread (self->task, search_in_thread);
  self->progress_source = g_timeout_add (PROGRESS_MS, progress_cb, self);
  return GTK_WINDOW (self);
}
