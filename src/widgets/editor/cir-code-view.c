#include "config.h"

#include "widgets/editor/cir-code-view.h"

#include "common/cir-listen.h"
#include "platform/cir-paths.h"
#include "widgets/cir-subject.h"
#include "widgets/editor/cir-code-marks.h"
#include "widgets/editor/cir-completer.h"
#include "widgets/editor/cir-gutter.h"
#include "widgets/editor/cir-lines.h"
#include "widgets/editor/cir-pairing.h"
#include "widgets/stage/cir-theme.h"

#define SCROLL_MARGIN 0.1

struct _CirCodeView
{
  GtkSourceView parent_instance;

  CirWorkspace *workspace;
  CirView *view;
  CirSession *session;
  CirOpenFiles *files;
  GtkSourceGutterRenderer *numbers;
  CirPairing *pairing;
  gboolean passing; /* Tab brought the focus here, and will take it on */
  int height;
};

G_DEFINE_FINAL_TYPE (CirCodeView, cir_code_view, GTK_SOURCE_TYPE_VIEW)

static GtkTextBuffer *
get_buffer (CirCodeView *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

static GtkSourceStyleScheme *
get_scheme (void)
{
  GtkSourceStyleSchemeManager *manager = gtk_source_style_scheme_manager_get_default ();
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  return gtk_source_style_scheme_manager_get_scheme (manager, dark ? "ciranda-dark" : "ciranda");
}

static void
update_colors (CirCodeView *self)
{
  const CirPalette *palette = cir_theme_get_palette (self->view);

  gtk_source_buffer_set_style_scheme (GTK_SOURCE_BUFFER (get_buffer (self)), get_scheme ());
  cir_code_marks_set_colors (get_buffer (self), palette);
}

static gboolean
is_on_show (CirCodeView *self, CirRange range)
{
  return range.line != 0 && range.file == cir_open_files_get_shown (self->files);
}

static void
mark (CirCodeView *self, const char *name, CirRange range)
{
  cir_code_marks_move (get_buffer (self), name, is_on_show (self, range) ? range : (CirRange){ 0 });
}

static void
scroll_to (CirCodeView *self, CirRange range)
{
  GtkTextBuffer *buffer = get_buffer (self);
  GtkTextMark *place = gtk_text_buffer_get_mark (buffer, "shown");
  GtkTextIter iter;

  if (!is_on_show (self, range))
    return;

  iter = cir_code_marks_get_iter (buffer, range.line, range.column);
  if (place == NULL)
    place = gtk_text_buffer_create_mark (buffer, "shown", &iter, TRUE);
  gtk_text_buffer_move_mark (buffer, place, &iter);
  gtk_text_view_scroll_to_mark (GTK_TEXT_VIEW (self), place, SCROLL_MARGIN, FALSE, 0, 0);
}

/* A whole function that is marked would drown the code. */
static CirRange
get_first_line (CirRange range)
{
  if (range.end_line > range.line)
    return (CirRange){ range.line, range.column, range.line, G_MAXINT, range.file };
  return range;
}

static void
update_running (CirCodeView *self)
{
  CirRange range = { 0 };

  if (!cir_view_hides (self->view, CIR_HIDING_RUN))
    range = get_first_line (cir_scheduler_get_range (cir_session_get_scheduler (self->session)));
  mark (self, CIR_MARK_RUNNING_LINE, (CirRange){ range.line, 1, range.line, G_MAXINT, range.file });
  mark (self, CIR_MARK_RUNNING, range);
  if (!cir_session_is_returning (self->session))
    scroll_to (self, range);
}

static void
update_pointed (CirCodeView *self)
{
  CirRange range = cir_view_get_pointed (self->view);

  mark (self, CIR_MARK_POINTED, range);
  scroll_to (self, range);
}

static CirProblem *
dup_mistake (CirCodeView *self)
{
  g_autoptr (CirProblem) problem = cir_session_dup_problem (self->session);

  if (problem == NULL ||
      (problem->kind != CIR_PROBLEM_SYNTAX && problem->kind != CIR_PROBLEM_DIRECTIVE))
    return NULL;
  return g_steal_pointer (&problem);
}

static void
update_wrong (CirCodeView *self)
{
  g_autoptr (CirProblem) mistake = dup_mistake (self);

  mark (self, CIR_MARK_WRONG, mistake != NULL ? mistake->range : (CirRange){ 0 });
  if (mistake != NULL && !gtk_widget_is_focus (GTK_WIDGET (self)))
    scroll_to (self, mistake->range);
}

static void
update_found (CirCodeView *self)
{
  const CirFinding *finding =
      cir_review_get_open (cir_workspace_get_review (self->workspace), NULL);
  CirRange range = finding != NULL ? get_first_line (finding->range) : (CirRange){ 0 };

  mark (self, CIR_MARK_RELATED, finding != NULL ? get_first_line (finding->related) : range);
  mark (self, CIR_MARK_FOUND, range);
  if (!gtk_widget_is_focus (GTK_WIDGET (self)))
    scroll_to (self, range);
}

static void
update_editable (CirCodeView *self)
{
  gboolean editable =
      cir_view_is_editable (self->view) && cir_open_files_get_shown (self->files) == 0;

  g_object_set (self, "editable", editable, "accepts-tab", editable && !self->passing, NULL);
  /* Not "cursor-visible": GTK 4.8 aborts if that changes while the cursor is still blinking. */
  if (editable)
    gtk_widget_remove_css_class (GTK_WIDGET (self), "locked");
  else
    gtk_widget_add_css_class (GTK_WIDGET (self), "locked");
}

static void
set_passing (CirCodeView *self, gboolean passing)
{
  if (passing == self->passing)
    return;
  self->passing = passing;
  update_editable (self);
}

/* Whoever moves the cursor or types has come to stay. */
static gboolean
key_pressed_cb (CirCodeView *self, guint keyval)
{
  if (keyval != GDK_KEY_Tab && keyval != GDK_KEY_ISO_Left_Tab && keyval != GDK_KEY_Shift_L &&
      keyval != GDK_KEY_Shift_R)
    set_passing (self, FALSE);
  return FALSE;
}

static void
comment_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (gtk_text_view_get_editable (GTK_TEXT_VIEW (widget)))
    cir_lines_toggle_comment (get_buffer (CIR_CODE_VIEW (widget)));
}

static GtkSourceBuffer *
dup_shown_buffer (CirCodeView *self)
{
  guint file = cir_open_files_get_shown (self->files);

  if (file != 0)
    return cir_open_files_dup_buffer (self->files, file);
  if (cir_view_hides (self->view, CIR_HIDING_RUN))
    return cir_code_buffer_new_copy (cir_session_get_source (self->session), TRUE);
  return GTK_SOURCE_BUFFER (g_object_ref (cir_workspace_get_buffer (self->workspace)));
}

static void
update_buffer (CirCodeView *self)
{
  GtkSourceCompletion *completion = gtk_source_view_get_completion (GTK_SOURCE_VIEW (self));
  g_autoptr (GtkSourceBuffer) shown = dup_shown_buffer (self);

  if (GTK_TEXT_BUFFER (shown) == get_buffer (self))
    return;

  /* Blocking drops a completion, even a hidden one, that holds marks of the buffer that leaves. */
  gtk_source_completion_block_interactive (completion);
  gtk_text_view_set_buffer (GTK_TEXT_VIEW (self), GTK_TEXT_BUFFER (shown));
  gtk_source_completion_unblock_interactive (completion);
  update_colors (self);
  update_editable (self);
  update_running (self);
  update_pointed (self);
  update_wrong (self);
  update_found (self);
}

/* A mistake or a finding in another file brings that file forward, unless someone is typing. */
static void
turn_to (CirCodeView *self, CirRange range)
{
  if (range.line != 0 && !(gtk_widget_is_focus (GTK_WIDGET (self)) &&
                           gtk_text_view_get_editable (GTK_TEXT_VIEW (self))))
    cir_open_files_show (self->files, range.file);
}

static void
finished_cb (CirCodeView *self)
{
  g_autoptr (CirProblem) mistake = dup_mistake (self);

  if (mistake != NULL)
    turn_to (self, mistake->range);
  update_wrong (self);
}

static void
review_changed_cb (CirCodeView *self)
{
  const CirFinding *finding =
      cir_review_get_open (cir_workspace_get_review (self->workspace), NULL);

  if (finding != NULL)
    turn_to (self, finding->range);
  update_found (self);
}

static void
loaded_cb (CirCodeView *self)
{
  scroll_to (self, (CirRange){ .line = 1 });
}

static void
focus_changed_cb (CirCodeView *self)
{
  gtk_source_buffer_set_highlight_matching_brackets (GTK_SOURCE_BUFFER (get_buffer (self)),
                                                     gtk_widget_has_focus (GTK_WIDGET (self)));
}

static gboolean
cir_code_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean entered = GTK_WIDGET_CLASS (cir_code_view_parent_class)->focus (widget, direction);

  set_passing (CIR_CODE_VIEW (widget), entered);
  return entered;
}

/* As a click or Ctrl+E does. */
static gboolean
cir_code_view_grab_focus (GtkWidget *widget)
{
  set_passing (CIR_CODE_VIEW (widget), FALSE);
  return GTK_WIDGET_CLASS (cir_code_view_parent_class)->grab_focus (widget);
}

static gboolean
cir_code_view_query_tooltip (
    GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  CirCodeView *self = CIR_CODE_VIEW (widget);
  GtkTextView *view = GTK_TEXT_VIEW (widget);
  g_autoptr (CirProblem) mistake = dup_mistake (self);
  GtkTextIter iter;

  gtk_text_view_window_to_buffer_coords (view, GTK_TEXT_WINDOW_WIDGET, x, y, &x, &y);
  if (mistake == NULL || !gtk_text_view_get_iter_at_location (view, &iter, x, y) ||
      !gtk_text_iter_has_tag (&iter, cir_code_marks_get_tag (get_buffer (self), CIR_MARK_WRONG)))
    return FALSE;

  gtk_tooltip_set_text (tooltip, mistake->message);
  return TRUE;
}

static void
cir_code_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CirCodeView *self = CIR_CODE_VIEW (widget);

  GTK_WIDGET_CLASS (cir_code_view_parent_class)->size_allocate (widget, width, height, baseline);

  /* A notice that comes or goes must not take the cursor out of sight. */
  if (height != self->height && !cir_view_hides (self->view, CIR_HIDING_RUN) &&
      !(gtk_widget_is_focus (widget) && cir_view_is_editable (self->view)))
    scroll_to (self, cir_scheduler_get_range (cir_session_get_scheduler (self->session)));
  self->height = height;
}

static void
cir_code_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GTK_WIDGET_CLASS (cir_code_view_parent_class)->snapshot (widget, snapshot);

  cir_code_buffer_request_colors (cir_workspace_get_buffer (CIR_CODE_VIEW (widget)->workspace));
}

static GtkSourceGutter *
get_gutter (CirCodeView *self)
{
  return gtk_source_view_get_gutter (GTK_SOURCE_VIEW (self), GTK_TEXT_WINDOW_LEFT);
}

static void
cir_code_view_dispose (GObject *object)
{
  CirCodeView *self = CIR_CODE_VIEW (object);

  g_clear_object (&self->pairing);
  if (self->numbers != NULL)
    gtk_source_gutter_remove (get_gutter (self), g_steal_pointer (&self->numbers));

  G_OBJECT_CLASS (cir_code_view_parent_class)->dispose (object);
}

static void
show_workspace (CirCodeView *self, CirWorkspace *workspace)
{
  CirSession *session = cir_workspace_get_session (workspace);

  self->workspace = workspace;
  self->view = cir_workspace_get_view (workspace);
  self->session = session;
  self->files = cir_workspace_get_open_files (workspace);
  update_buffer (self);
  self->numbers = cir_gutter_new ();
  gtk_source_gutter_insert (get_gutter (self), self->numbers, 0);
  self->pairing = cir_pairing_new (GTK_SOURCE_VIEW (self),
                                   GTK_TEXT_BUFFER (cir_workspace_get_buffer (workspace)));
  cir_completer_attach (GTK_SOURCE_VIEW (self), session);
  focus_changed_cb (self);

  cir_theme_watch (self->view, G_CALLBACK (update_colors), self);
  cir_listen (self, "notify::has-focus", focus_changed_cb, self);
  cir_listen (cir_session_get_scheduler (session), "changed", update_running, self);
  cir_listen (self->view, "notify::pointed", update_pointed, self);
  cir_listen (session, "finished", finished_cb, self);
  cir_listen (cir_workspace_get_review (workspace), "changed", review_changed_cb, self);
  cir_listen (session, "loaded", loaded_cb, self);
  cir_listen (self->view, "notify::hiding", update_buffer, self);
  cir_listen (self->files, "changed", update_buffer, self);
  cir_listen (session, "notify::source", update_buffer, self);
  cir_listen (self->view, "notify::projector", update_editable, self);
  cir_listen (self->view, "notify::unlocked", update_editable, self);
}

static void
cir_code_view_class_init (CirCodeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  g_autofree char *schemes = cir_paths_dup_schemes_dir ();

  G_OBJECT_CLASS (klass)->dispose = cir_code_view_dispose;
  widget_class->size_allocate = cir_code_view_size_allocate;
  widget_class->snapshot = cir_code_view_snapshot;
  widget_class->query_tooltip = cir_code_view_query_tooltip;
  widget_class->focus = cir_code_view_focus;
  widget_class->grab_focus = cir_code_view_grab_focus;
  g_type_ensure (CIR_TYPE_INDENTER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/editor/cir-code-view.ui");
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_install_action (widget_class, "code.comment", NULL, comment_action);
  gtk_source_style_scheme_manager_set_search_path (gtk_source_style_scheme_manager_get_default (),
                                                   (const char *[]){ schemes, NULL });
  cir_widget_class_install_subject (widget_class, "workspace", CIR_TYPE_WORKSPACE, show_workspace);
}

static void
cir_code_view_init (CirCodeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
