#include "config.h"

#include "workspace/cir-code-buffer.h"

#include "common/cir-listen.h"
#include "snippet/cir-wrapping.h"

#define BREAKPOINT "breakpoint"
#define NO_HYPHENS "no-hyphens"

struct _CirCodeBuffer
{
  GtkSourceBuffer parent_instance;

  CirSession *session;
  guint language_source;
  gboolean colors_requested;
  gboolean syncing;
  gboolean in_action;
  gboolean changed; /* and the session is yet to hear of it */
};

G_DEFINE_FINAL_TYPE (CirCodeBuffer, cir_code_buffer, GTK_SOURCE_TYPE_BUFFER)

static char *
dup_text (CirCodeBuffer *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (GTK_TEXT_BUFFER (self), &start, &end);
  return gtk_text_iter_get_text (&start, &end);
}

static GtkSourceLanguage *
get_language (gboolean is_page)
{
  return gtk_source_language_manager_get_language (gtk_source_language_manager_get_default (),
                                                   is_page ? "html" : "js");
}

static void
load_language (gpointer data)
{
  CirCodeBuffer *self = data;

  self->language_source = 0;
  gtk_source_buffer_set_language (GTK_SOURCE_BUFFER (self),
                                  get_language (cir_code_buffer_is_page (self)));
}

static void
check_language (CirCodeBuffer *self)
{
  if (self->colors_requested && self->language_source == 0)
    self->language_source = g_idle_add_once (load_language, self);
}

/* The marks move with the text, so the player hears of them again after each edit. */
static void
publish_breakpoints (CirCodeBuffer *self)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (guint));
  GtkTextIter iter;
  gboolean found = cir_code_buffer_has_breakpoint (self, 0);

  gtk_text_buffer_get_start_iter (GTK_TEXT_BUFFER (self), &iter);
  while (found || gtk_source_buffer_forward_iter_to_source_mark (GTK_SOURCE_BUFFER (self), &iter,
                                                                 BREAKPOINT))
    {
      guint line = gtk_text_iter_get_line (&iter) + 1;

      g_array_append_val (lines, line);
      found = FALSE;
    }
  cir_player_set_breakpoints (cir_session_get_player (self->session), (guint *) lines->data,
                              lines->len);
}

/* Replaces only the part that differs, which keeps the cursor and the breakpoints. */
static void
edit_into (CirCodeBuffer *self, const char *text)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  const char *from = text;
  const char *to = text + strlen (text);
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  for (; from < to && gtk_text_iter_get_char (&start) == g_utf8_get_char (from);
       from = g_utf8_next_char (from))
    gtk_text_iter_forward_char (&start);
  for (GtkTextIter last = end; from < to && !gtk_text_iter_equal (&start, &end); end = last)
    {
      gtk_text_iter_backward_char (&last);
      if (gtk_text_iter_get_char (&last) != g_utf8_get_char (g_utf8_prev_char (to)))
        break;
      to = g_utf8_prev_char (to);
    }

  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, from, (int) (to - from));
  gtk_text_buffer_end_user_action (buffer);
}

static void
source_changed_cb (CirCodeBuffer *self)
{
  const char *source = cir_session_get_source (self->session);
  g_autofree char *text = self->syncing ? NULL : dup_text (self);

  if (text == NULL || g_str_equal (text, source))
    return;

  self->syncing = TRUE;
  edit_into (self, source);
  self->syncing = FALSE;
  publish_breakpoints (self);
}

static void
loaded_cb (CirCodeBuffer *self)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  g_autofree char *text = dup_text (self);
  GtkTextIter start, end;

  if (g_str_equal (text, cir_session_get_source (self->session)))
    return;

  /* Setting the text also forgets the undo history. */
  self->syncing = TRUE;
  gtk_text_buffer_set_text (buffer, cir_session_get_source (self->session), -1);
  self->syncing = FALSE;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_source_buffer_remove_source_marks (GTK_SOURCE_BUFFER (self), &start, &end, BREAKPOINT);
  gtk_text_buffer_place_cursor (buffer, &start);
  publish_breakpoints (self);
}

/* However many changes a user's action makes, as Replace All does, they are one edit. */
static void
publish_text (CirCodeBuffer *self)
{
  g_autofree char *text = NULL;

  if (!self->changed || self->in_action)
    return;

  self->changed = FALSE;
  text = dup_text (self);
  self->syncing = TRUE;
  cir_session_set_source (self->session, text);
  self->syncing = FALSE;
  publish_breakpoints (self);
}

static void
cir_code_buffer_changed (GtkTextBuffer *buffer)
{
  CirCodeBuffer *self = CIR_CODE_BUFFER (buffer);

  GTK_TEXT_BUFFER_CLASS (cir_code_buffer_parent_class)->changed (buffer);
  self->changed |= !self->syncing;
  publish_text (self);
}

static void
cir_code_buffer_begin_user_action (GtkTextBuffer *buffer)
{
  CIR_CODE_BUFFER (buffer)->in_action = TRUE;
}

static void
cir_code_buffer_end_user_action (GtkTextBuffer *buffer)
{
  CIR_CODE_BUFFER (buffer)->in_action = FALSE;
  publish_text (CIR_CODE_BUFFER (buffer));
}

static void
cir_code_buffer_undo (GtkTextBuffer *buffer)
{
  cir_code_buffer_begin_user_action (buffer);
  GTK_TEXT_BUFFER_CLASS (cir_code_buffer_parent_class)->undo (buffer);
  cir_code_buffer_end_user_action (buffer);
}

static void
cir_code_buffer_redo (GtkTextBuffer *buffer)
{
  cir_code_buffer_begin_user_action (buffer);
  GTK_TEXT_BUFFER_CLASS (cir_code_buffer_parent_class)->redo (buffer);
  cir_code_buffer_end_user_action (buffer);
}

/* A hyphen added where a long name wraps would read as a minus. */
static void
cir_code_buffer_insert_text (GtkTextBuffer *buffer, GtkTextIter *end, const char *text, int length)
{
  GtkTextIter start;

  GTK_TEXT_BUFFER_CLASS (cir_code_buffer_parent_class)->insert_text (buffer, end, text, length);
  start = *end;
  gtk_text_iter_backward_chars (&start, (int) g_utf8_strlen (text, length));
  gtk_text_buffer_apply_tag_by_name (buffer, NO_HYPHENS, &start, end);
}

static void
cir_code_buffer_dispose (GObject *object)
{
  CirCodeBuffer *self = CIR_CODE_BUFFER (object);

  g_clear_handle_id (&self->language_source, g_source_remove);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (cir_code_buffer_parent_class)->dispose (object);
}

static void
cir_code_buffer_class_init (CirCodeBufferClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cir_code_buffer_dispose;
  GTK_TEXT_BUFFER_CLASS (klass)->changed = cir_code_buffer_changed;
  GTK_TEXT_BUFFER_CLASS (klass)->begin_user_action = cir_code_buffer_begin_user_action;
  GTK_TEXT_BUFFER_CLASS (klass)->end_user_action = cir_code_buffer_end_user_action;
  GTK_TEXT_BUFFER_CLASS (klass)->undo = cir_code_buffer_undo;
  GTK_TEXT_BUFFER_CLASS (klass)->redo = cir_code_buffer_redo;
  GTK_TEXT_BUFFER_CLASS (klass)->insert_text = cir_code_buffer_insert_text;
}

static void
cir_code_buffer_init (CirCodeBuffer *self)
{
}

CirCodeBuffer *
cir_code_buffer_new (CirSession *session)
{
  CirCodeBuffer *self =
      g_object_new (CIR_TYPE_CODE_BUFFER, "implicit-trailing-newline", FALSE, NULL);

  self->session = g_object_ref (session);

  gtk_text_buffer_create_tag (GTK_TEXT_BUFFER (self), NO_HYPHENS, "insert-hyphens", FALSE, NULL);
  cir_listen (session, "notify::source", source_changed_cb, self);
  cir_listen (session, "loaded", loaded_cb, self);
  cir_listen (session, "restarted", check_language, self);
  return self;
}

void
cir_code_buffer_request_colors (CirCodeBuffer *self)
{
  if (self->colors_requested)
    return;
  self->colors_requested = TRUE;
  check_language (self);
}

gboolean
cir_code_buffer_is_page (CirCodeBuffer *self)
{
  return cir_form_from_name (cir_session_get_path (self->session)) == CIR_FORM_PAGE ||
         cir_wrapping_is_page (cir_session_get_source (self->session));
}

gboolean
cir_code_buffer_has_breakpoint (CirCodeBuffer *self, int line)
{
  g_autoptr (GSList) marks =
      gtk_source_buffer_get_source_marks_at_line (GTK_SOURCE_BUFFER (self), line, BREAKPOINT);

  return marks != NULL;
}

void
cir_code_buffer_toggle_breakpoint (CirCodeBuffer *self, int line)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_line (GTK_TEXT_BUFFER (self), &start, line);
  gtk_text_buffer_get_iter_at_line_offset (GTK_TEXT_BUFFER (self), &end, line, G_MAXINT);
  if (cir_code_buffer_has_breakpoint (self, line))
    gtk_source_buffer_remove_source_marks (GTK_SOURCE_BUFFER (self), &start, &end, BREAKPOINT);
  else
    gtk_source_buffer_create_source_mark (GTK_SOURCE_BUFFER (self), NULL, BREAKPOINT, &start);
  publish_breakpoints (self);
}

GtkSourceBuffer *
cir_code_buffer_new_copy (const char *source, gboolean hides_comments)
{
  g_autofree char *bare = hides_comments ? cir_source_dup_without_comments (source) : NULL;
  GtkSourceBuffer *copy =
      gtk_source_buffer_new_with_language (get_language (cir_wrapping_is_page (source)));
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (copy);
  GtkTextIter start, end;

  gtk_text_buffer_set_text (buffer, bare != NULL ? bare : source, -1);
  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_apply_tag (
      buffer, gtk_text_buffer_create_tag (buffer, NO_HYPHENS, "insert-hyphens", FALSE, NULL),
      &start, &end);
  gtk_text_buffer_place_cursor (buffer, &start);
  return copy;
}
