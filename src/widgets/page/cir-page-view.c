#include "config.h"

#include "snippet/cir-wrapping.h"
#include "widgets/page/cir-page-view.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "scene/cir-page-layout.h"
#include "scheduler/cir-text.h"
#include "widgets/cir-subject.h"
#include "widgets/page/cir-page-box.h"
#include "widgets/page/cir-page-prompts.h"

struct _CirPageView
{
  GtkWidget parent_instance;

  CirSession *session;
  CirPagePrompts *prompts;

  /* The paint that is shown, which lives as long as its trace. */
  CirTrace *trace;
  const CirTransition *paint;
  gboolean moves;

  GtkWidget *column;
  GtkStack *stack;
  GtkLabel *empty_title;
  GtkWidget *empty_advice;
  CirPageBox *body;
  GtkWidget *cut_notice;
  GtkWidget *question;
  GtkWidget *dialog;
  GtkLabel *dialog_text;
  GtkLabel *dialog_caption;
  GtkWidget *unpainted;
  GtkLabel *unpainted_changes;
};

G_DEFINE_FINAL_TYPE (CirPageView, cir_page_view, GTK_TYPE_WIDGET)

static CirPageTime
get_time (CirPageView *self)
{
  return cir_page_find_time (cir_session_get_scheduler (self->session),
                             cir_player_get_clock (cir_session_get_player (self->session)));
}

static void
clock_cb (CirPageView *self)
{
  if (self->moves)
    cir_page_box_set_time (self->body, get_time (self));
}

static void
show_paint (CirPageView *self, CirTrace *trace, const CirTransition *paint)
{
  g_autoptr (CirPage) page = NULL;

  if (!g_set_object (&self->trace, trace) && paint == self->paint)
    return;

  page = cir_page_parse (paint != NULL ? paint->text : "{}");
  self->paint = paint;
  self->moves = page->moves;
  gtk_stack_set_visible_child_name (self->stack, page->body != NULL ? "page" : "empty");
  if (page->body == NULL)
    return;
  cir_page_box_show (self->body, page->body, get_time (self));
  gtk_widget_set_visible (self->cut_notice, page->cut);
}

static void
show_unpainted (CirPageView *self, GPtrArray *changes)
{
  g_autoptr (GHashTable) nodes = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < changes->len; i++)
    {
      const CirTransition *change = g_ptr_array_index (changes, i);

      g_hash_table_add (nodes, GUINT_TO_POINTER (change->count));
      if (i + CIR_PAGE_VIEW_MAX_CHANGES >= changes->len)
        g_string_append_printf (lines, "%s%s  %s", lines->len > 0 ? "\n" : "", change->label,
                                change->text);
    }

  cir_page_box_mark (self->body, nodes);
  gtk_label_set_text (self->unpainted_changes, lines->str);
  gtk_widget_set_visible (self->unpainted, changes->len > 0);
}

static char *
describe_dialog (CirFact dialog)
{
  g_autofree char *time = cir_text_dup_time (CIR_DIALOG_MS);

  if (dialog == CIR_FACT_CONFIRM)
    return g_strdup_printf (
        _ ("confirm holds the thread until it is answered. Here the answer is OK, after %s."),
        time);
  if (dialog == CIR_FACT_PROMPT)
    return g_strdup_printf (
        _ ("prompt holds the thread until it is answered. Here the answer is the suggested "
           "text, after %s."),
        time);
  return g_strdup_printf (_ ("alert holds the thread until it is closed. Here it closes after %s."),
                          time);
}

static void
show_prompts (CirPageView *self, CirScheduler *scheduler)
{
  guint position = cir_scheduler_get_position (scheduler);
  guint start = cir_player_get_step_start (cir_session_get_player (self->session));
  const CirTransition *dialog;
  g_autofree char *caption = NULL;

  cir_page_prompts_read (self->prompts, cir_scheduler_get_trace (scheduler));
  gtk_widget_set_visible (self->question, cir_page_prompts_is_asking (self->prompts, position));

  dialog = cir_page_prompts_find_dialog (self->prompts, start, position);
  gtk_widget_set_visible (self->dialog, dialog != NULL);
  if (dialog == NULL)
    return;
  gtk_label_set_text (self->dialog_text, dialog->text != NULL ? dialog->text : "");
  caption = describe_dialog (dialog->fact);
  gtk_label_set_text (self->dialog_caption, caption);
}

static void
refresh_cb (CirPageView *self)
{
  CirScheduler *scheduler = cir_session_get_scheduler (self->session);
  const CirTransition *paint = cir_page_find_paint (scheduler);
  g_autoptr (GPtrArray) changes = cir_scheduler_list_unpainted (scheduler);
  gboolean is_node = cir_session_get_runtime (self->session) == CIR_RUNTIME_NODE;
  gboolean is_unpainted =
      paint == NULL && !is_node && cir_wrapping_is_page (cir_session_get_source (self->session));

  gtk_label_set_text (self->empty_title, is_node        ? _ ("Node.js has no page")
                                         : is_unpainted ? _ ("The browser has painted nothing yet")
                                                        : _ ("Nothing is on the page"));
  gtk_widget_set_visible (self->empty_advice, !is_node && !is_unpainted);

  /* Between an edit and its run, the old page stays, so that it does not blink at each key. */
  if (paint != NULL || !cir_session_is_busy (self->session))
    show_paint (self, cir_scheduler_get_trace (scheduler), paint);
  show_unpainted (self, changes);
  show_prompts (self, scheduler);
  clock_cb (self);
}

static void
input_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const char *action, *target, *text, *label;

  g_variant_get (parameter, "(&s&s&s&s)", &action, &target, &text, &label);
  cir_session_add_input (CIR_PAGE_VIEW (widget)->session, action, target, text, label);
}

static void
answer_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const char *answer = g_variant_get_string (parameter, NULL);
  g_autofree char *label = g_strdup_printf ("%s geolocation", answer);

  cir_session_add_input (CIR_PAGE_VIEW (widget)->session, "permission", "geolocation", answer,
                         label);
}

static int
measure_height (gpointer widget, int width, int *minimum)
{
  int natural;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, minimum, &natural, NULL, NULL);
  return natural;
}

static int
widen (GtkWidget *widget, int width)
{
  int minimum;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  return MAX (width, minimum);
}

/* The page comes first: where the list of changes would cover it, only its title shows. */
static void
cir_page_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CirPageView *self = CIR_PAGE_VIEW (widget);
  int least, wanted;

  width = widen (self->unpainted, widen (self->column, width));
  wanted = measure_height (self->column, width, &least);
  if (gtk_widget_get_visible (self->unpainted))
    {
      int whole = measure_height (self->unpainted, width, NULL);
      int title = measure_height (gtk_widget_get_first_child (self->unpainted), width, NULL);

      height -= wanted + whole <= height ? whole : title;
      gtk_widget_size_allocate (self->unpainted, &(GtkAllocation){ 0, height, width, whole }, -1);
    }
  gtk_widget_size_allocate (self->column, &(GtkAllocation){ 0, 0, width, MAX (height, least) }, -1);
}

static void
cir_page_view_dispose (GObject *object)
{
  CirPageView *self = CIR_PAGE_VIEW (object);

  g_clear_pointer (&self->prompts, cir_page_prompts_free);
  g_clear_object (&self->trace);
  gtk_widget_dispose_template (GTK_WIDGET (self), CIR_TYPE_PAGE_VIEW);

  G_OBJECT_CLASS (cir_page_view_parent_class)->dispose (object);
}

static void
show_view (CirPageView *self, CirView *view)
{
  CirSession *session = cir_view_get_session (view);
  CirPlayer *player = cir_session_get_player (session);

  self->session = session;
  cir_listen (cir_session_get_scheduler (session), "changed", refresh_cb, self);
  cir_listen (player, "notify::clock", clock_cb, self);
  cir_listen (session, "finished", refresh_cb, self);
  refresh_cb (self);
}

static void
cir_page_view_class_init (CirPageViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_page_view_dispose;
  widget_class->size_allocate = cir_page_view_size_allocate;

  g_type_ensure (CIR_TYPE_PAGE_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/page/cir-page-view.ui");
  gtk_widget_class_set_css_name (widget_class, "pageview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_bind_template_child (widget_class, CirPageView, column);
  gtk_widget_class_bind_template_child (widget_class, CirPageView, stack);
  gtk_widget_class_bind_template_child (widget_class, CirPageView, empty_title);
  gtk_widget_class_bind_template_child (widget_class, CirPageView, empty_advice);
  gtk_widget_class_bind_template_child (widget_class, CirPageView, body);
  gtk_widget_class_bind_template_child (widget_class, CirPageView, cut_notice);
  gtk_widget_class_bind_template_child (widget_class, CirPageView, question);
  gtk_widget_class_bind_template_child (widget_class, CirPageView, dialog);
  gtk_widget_class_bind_template_child (widget_class, CirPageView, dialog_text);
  gtk_widget_class_bind_template_child (widget_class, CirPageView, dialog_caption);
  gtk_widget_class_bind_template_child (widget_class, CirPageView, unpainted);
  gtk_widget_class_bind_template_child (widget_class, CirPageView, unpainted_changes);

  gtk_widget_class_install_action (widget_class, "page.input", "(ssss)", input_action);
  gtk_widget_class_install_action (widget_class, "page.answer", "s", answer_action);
  cir_widget_class_install_subject (widget_class, "view", CIR_TYPE_VIEW, show_view);
}

static void
cir_page_view_init (CirPageView *self)
{
  self->prompts = cir_page_prompts_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
