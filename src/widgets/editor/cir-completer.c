#include "config.h"

#include "widgets/editor/cir-completer.h"

#include "common/cir-listen.h"
#include "snippet/cir-completions.h"

#define CIR_TYPE_PROPOSAL (cir_proposal_get_type ())
G_DECLARE_FINAL_TYPE (CirProposal, cir_proposal, CIR, PROPOSAL, GObject)

struct _CirProposal
{
  GObject parent_instance;

  CirCompletion completion;
};

struct _CirCompleter
{
  GObject parent_instance;

  GtkSourceView *view;
  CirSession *session;
  CirProposal *first; /* of the list that the latest key brought */
};

static void provider_init (GtkSourceCompletionProviderInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (CirProposal,
                               cir_proposal,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

G_DEFINE_FINAL_TYPE_WITH_CODE (CirCompleter,
                               cir_completer,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                      provider_init))

static void
cir_proposal_finalize (GObject *object)
{
  g_free (CIR_PROPOSAL (object)->completion.text);

  G_OBJECT_CLASS (cir_proposal_parent_class)->finalize (object);
}

static void
cir_proposal_class_init (CirProposalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_proposal_finalize;
}

static void
cir_proposal_init (CirProposal *self)
{
}

static GtkTextIter
get_cursor (CirCompleter *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->view));
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  return cursor;
}

static void
refilter (GtkSourceCompletionProvider *provider,
          GtkSourceCompletionContext *context,
          GListModel *model)
{
  CirCompleter *self = CIR_COMPLETER (provider);
  GtkTextIter cursor = get_cursor (self);
  g_autoptr (GPtrArray) proposals = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GArray) found = NULL;
  g_autofree char *source = NULL;

  g_object_get (gtk_text_iter_get_buffer (&cursor), "text", &source, NULL);
  found = cir_completions_list (
      source, g_utf8_offset_to_pointer (source, gtk_text_iter_get_offset (&cursor)) - source,
      cir_session_get_runtime (self->session),
      gtk_source_completion_context_get_activation (context) ==
          GTK_SOURCE_COMPLETION_ACTIVATION_USER_REQUESTED);

  for (guint i = 0; i < found->len; i++)
    {
      CirProposal *proposal = g_object_new (CIR_TYPE_PROPOSAL, NULL);

      proposal->completion = g_array_index (found, CirCompletion, i);
      proposal->completion.text = g_strdup (proposal->completion.text);
      g_ptr_array_add (proposals, proposal);
    }
  g_set_object (&self->first, (proposals->len > 0 ? proposals->pdata[0] : NULL));
  g_list_store_splice (G_LIST_STORE (model), 0, g_list_model_get_n_items (model), proposals->pdata,
                       proposals->len);
}

static GListModel *
populate (GtkSourceCompletionProvider *provider,
          GtkSourceCompletionContext *context,
          GError **error)
{
  GListModel *model = G_LIST_MODEL (g_list_store_new (GTK_SOURCE_TYPE_COMPLETION_PROPOSAL));

  if (gtk_text_view_get_editable (GTK_TEXT_VIEW (CIR_COMPLETER (provider)->view)))
    refilter (provider, context, model);
  return model;
}

static gboolean
is_trigger (GtkSourceCompletionProvider *provider, const GtkTextIter *iter, gunichar typed)
{
  return typed == '.' || typed == '@';
}

static void
display (GtkSourceCompletionProvider *provider,
         GtkSourceCompletionContext *context,
         GtkSourceCompletionProposal *proposal,
         GtkSourceCompletionCell *cell)
{
  const CirCompletion *completion = &CIR_PROPOSAL (proposal)->completion;
  GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column (cell);
  const char *text = column == GTK_SOURCE_COMPLETION_COLUMN_AFTER ? completion->example : NULL;

  gtk_source_completion_cell_set_text (
      cell, column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT ? completion->text : text);
}

/* The context's own bounds would leave out the `$` of a name. */
static void
activate (GtkSourceCompletionProvider *provider,
          GtkSourceCompletionContext *context,
          GtkSourceCompletionProposal *proposal)
{
  g_autofree char *text = g_strdup (CIR_PROPOSAL (proposal)->completion.text);
  GtkTextIter cursor = get_cursor (CIR_COMPLETER (provider));
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer (&cursor);
  GtkTextIter start = cursor;
  g_autofree char *line = NULL;

  gtk_text_iter_set_line_offset (&start, 0);
  line = gtk_text_iter_get_text (&start, &cursor);
  gtk_text_iter_set_line_index (&start, (int) cir_completions_find_word (line, strlen (line)));

  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &cursor);
  gtk_text_buffer_insert (buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (buffer);
  g_clear_object (&CIR_COMPLETER (provider)->first);
}

static void
provider_init (GtkSourceCompletionProviderInterface *iface)
{
  iface->populate = populate;
  iface->refilter = refilter;
  iface->is_trigger = is_trigger;
  iface->display = display;
  iface->activate = activate;
}

static gboolean
shows_list (CirCompleter *self)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->view)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child) && gtk_widget_get_visible (child))
      return TRUE;
  return FALSE;
}

/* The list opens with nothing selected, so that Enter stays a line break. Tab takes its first.
 * Escape only closes it, where it would otherwise leave the editor too. */
static gboolean
key_pressed_cb (CirCompleter *self, guint keyval)
{
  g_autoptr (CirProposal) first = g_steal_pointer (&self->first);

  if (first == NULL)
    return FALSE;
  if (keyval == GDK_KEY_Tab && shows_list (self))
    activate (GTK_SOURCE_COMPLETION_PROVIDER (self), NULL, GTK_SOURCE_COMPLETION_PROPOSAL (first));
  else if (keyval != GDK_KEY_Escape)
    return FALSE;
  gtk_source_completion_hide (gtk_source_view_get_completion (self->view));
  return TRUE;
}

static void
cir_completer_finalize (GObject *object)
{
  g_clear_object (&CIR_COMPLETER (object)->first);

  G_OBJECT_CLASS (cir_completer_parent_class)->finalize (object);
}

static void
cir_completer_class_init (CirCompleterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_completer_finalize;
}

static void
cir_completer_init (CirCompleter *self)
{
}

void
cir_completer_attach (GtkSourceView *view, CirSession *session)
{
  g_autoptr (CirCompleter) self = g_object_new (CIR_TYPE_COMPLETER, NULL);
  GtkSourceCompletion *completion = gtk_source_view_get_completion (view);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->view = view;
  self->session = session;
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  cir_listen (keys, "key-pressed", key_pressed_cb, self);
  gtk_widget_add_controller (GTK_WIDGET (view), keys);
  g_object_set (completion, "show-icons", FALSE, NULL);
  gtk_source_completion_add_provider (completion, GTK_SOURCE_COMPLETION_PROVIDER (self));
}
