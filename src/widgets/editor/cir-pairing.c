#include "config.h"

#include "widgets/editor/cir-pairing.h"

#include "common/cir-listen.h"
#include "snippet/cir-comments.h"
#include "widgets/editor/cir-lines.h"

#define QUOTES "'\"`"
#define CLOSERS ")]}"

/* Before anything else, a bracket is more likely to go around what follows. */
#define CLOSES_BEFORE CLOSERS ";,.:"

struct _CirPairing
{
  GObject parent_instance;

  GtkTextBuffer *buffer;
  guint key;      /* the last one pressed, unless it was a command such as Paste */
  char *replaced; /* what was selected then */

  /* About the user action under way. */
  gboolean typing;
  char typed;  /* a closer that was inserted */
  char closer; /* to add after it */
};

G_DEFINE_FINAL_TYPE (CirPairing, cir_pairing, G_TYPE_OBJECT)

static gboolean
is_one_of (gunichar c, const char *set)
{
  return c != '\0' && c <= G_MAXINT8 && strchr (set, (int) c) != NULL;
}

static gunichar
get_previous_char (const GtkTextIter *iter)
{
  GtkTextIter previous = *iter;

  return gtk_text_iter_backward_char (&previous) ? gtk_text_iter_get_char (&previous) : '\0';
}

static CirEnding
get_ending (const GtkTextIter *iter)
{
  g_autofree char *text = NULL;
  GtkTextIter start;

  gtk_text_buffer_get_start_iter (gtk_text_iter_get_buffer (iter), &start);
  text = gtk_text_iter_get_text (&start, iter);
  return cir_source_get_ending (text);
}

static char
get_partner (gunichar opener)
{
  return (char) (is_one_of (opener, QUOTES) ? (int) opener : cir_get_closer (opener));
}

/* Enter left the closer on the next line. Whoever types it anyway, on the blank line above and with
 * no bracket lacking one, means that one. */
static gboolean
take_closer_below (CirPairing *self, GtkTextIter *at, char typed)
{
  int line = gtk_text_iter_get_line (at);
  GtkTextIter start = cir_lines_get_start (self->buffer, line);
  GtkTextIter below = cir_lines_get_start (self->buffer, line + 1);
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (self->buffer, &end);
  if (!gtk_text_iter_ends_line (&start) || gtk_text_iter_get_char (&below) != (gunichar) typed ||
      get_ending (&end).depth > 0)
    return FALSE;

  gtk_text_iter_set_line_offset (&start, 0);
  gtk_text_iter_set_line_offset (&below, 0);
  gtk_text_buffer_delete (self->buffer, &start, &below);
  *at = cir_lines_get_start (self->buffer, line);
  return TRUE;
}

static gboolean
steps_over (CirPairing *self, GtkTextIter *at, char typed, char inside)
{
  gboolean is_next = gtk_text_iter_get_char (at) == (gunichar) typed;

  if (self->replaced != NULL)
    return FALSE;
  if (is_one_of (typed, QUOTES))
    return is_next && inside == typed && get_previous_char (at) != '\\';
  return is_one_of (typed, CLOSERS) && inside == '\0' &&
         (is_next || take_closer_below (self, at, typed));
}

static gboolean
wants_closer (CirPairing *self, const GtkTextIter *at, char typed, char inside)
{
  gunichar previous = get_previous_char (at);
  gunichar next = gtk_text_iter_get_char (at);

  if (self->replaced != NULL || (inside == '`' && typed == '{' && previous == '$'))
    return TRUE;
  if (inside != '\0' || (is_one_of (typed, "'\"") && cir_is_word_character (previous)))
    return FALSE;
  return next == '\0' || g_unichar_isspace (next) || is_one_of (next, CLOSES_BEFORE);
}

static void
insert_cb (CirPairing *self, GtkTextIter *at, const char *text, int length)
{
  char inside;

  if (!self->typing || length != 1 || !is_one_of (*text, "([{" CLOSERS QUOTES))
    return;

  inside = get_ending (at).inside;
  self->typing = FALSE;
  if (steps_over (self, at, *text, inside))
    {
      gtk_text_iter_forward_char (at);
      gtk_text_buffer_place_cursor (self->buffer, at);
      g_signal_stop_emission_by_name (self->buffer, "insert-text");
    }
  else if (inside == '\0' && is_one_of (*text, CLOSERS))
    self->typed = *text;
  else if (wants_closer (self, at, *text, inside))
    self->closer = get_partner (*text);
}

/* Backspace in an empty pair takes both halves. */
static void
delete_cb (CirPairing *self, GtkTextIter *start, GtkTextIter *end)
{
  gunichar opener = gtk_text_iter_get_char (start);

  if (self->typing && self->key == GDK_KEY_BackSpace && self->replaced == NULL &&
      gtk_text_iter_get_offset (end) == gtk_text_iter_get_offset (start) + 1 &&
      get_partner (opener) != '\0' &&
      gtk_text_iter_get_char (end) == (gunichar) get_partner (opener) &&
      (!is_one_of (opener, QUOTES) || get_ending (start).inside == '\0'))
    gtk_text_iter_forward_char (end);
}

static void
begin_cb (CirPairing *self)
{
  self->typing = self->key != 0;
}

/* What the opener replaced comes back between the two, still selected. */
static void
add_closer (CirPairing *self, GtkTextIter *cursor)
{
  g_autofree char *text =
      g_strdup_printf ("%s%c", self->replaced != NULL ? self->replaced : "", self->closer);
  int offset = gtk_text_iter_get_offset (cursor);
  GtkTextIter start;

  gtk_text_buffer_insert (self->buffer, cursor, text, -1);
  gtk_text_iter_backward_char (cursor);
  gtk_text_buffer_get_iter_at_offset (self->buffer, &start, offset);
  gtk_text_buffer_select_range (self->buffer, cursor, &start);
}

/* A closer that starts a line lines up with the line of its opener. */
static void
align_closer (CirPairing *self, GtkTextIter *cursor)
{
  GtkTextIter end = cir_lines_get_start (self->buffer, gtk_text_iter_get_line (cursor));
  g_autofree char *margin = NULL;
  GtkTextIter start, opener;
  CirEnding ending;

  if (gtk_text_iter_get_offset (&end) + 1 != gtk_text_iter_get_offset (cursor))
    return;
  ending = get_ending (&end);
  if (ending.depth == 0)
    return;

  gtk_text_buffer_get_iter_at_line (self->buffer, &start, (int) ending.open_line - 1);
  opener = cir_lines_get_start (self->buffer, (int) ending.open_line - 1);
  margin = gtk_text_iter_get_text (&start, &opener);
  start = end;
  gtk_text_iter_set_line_offset (&start, 0);
  gtk_text_buffer_delete (self->buffer, &start, &end);
  gtk_text_buffer_insert (self->buffer, &start, margin, -1);
}

/* Still within the action, so that one Undo takes back all that a key did. */
static void
end_cb (CirPairing *self)
{
  GtkTextIter cursor;

  self->typing = FALSE;
  gtk_text_buffer_get_iter_at_mark (self->buffer, &cursor,
                                    gtk_text_buffer_get_insert (self->buffer));
  if (self->closer != '\0')
    add_closer (self, &cursor);
  else if (self->typed != '\0')
    align_closer (self, &cursor);
  self->closer = self->typed = '\0';
}

static gboolean
key_pressed_cb (CirPairing *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GtkTextIter start, end;

  /* The input method deletes the selection at the first key, before any text is known. */
  if (self->key < GDK_KEY_dead_grave || self->key > GDK_KEY_dead_greek)
    {
      g_free (self->replaced);
      self->replaced = gtk_text_buffer_get_selection_bounds (self->buffer, &start, &end)
                           ? gtk_text_iter_get_text (&start, &end)
                           : NULL;
    }
  self->key = (modifiers & GDK_CONTROL_MASK) != 0 || keyval == GDK_KEY_Insert ? 0 : keyval;
  return FALSE;
}

static void
focus_changed_cb (CirPairing *self)
{
  self->key = 0;
}

static void
cir_pairing_finalize (GObject *object)
{
  g_free (CIR_PAIRING (object)->replaced);

  G_OBJECT_CLASS (cir_pairing_parent_class)->finalize (object);
}

static void
cir_pairing_class_init (CirPairingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_pairing_finalize;
}

static void
cir_pairing_init (CirPairing *self)
{
}

CirPairing *
cir_pairing_new (GtkSourceView *view, GtkTextBuffer *buffer)
{
  CirPairing *self = g_object_new (CIR_TYPE_PAIRING, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->buffer = buffer;
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  cir_listen (keys, "key-pressed", key_pressed_cb, self);
  gtk_widget_add_controller (GTK_WIDGET (view), keys);
  cir_listen (view, "notify::has-focus", focus_changed_cb, self);
  cir_listen (buffer, "begin-user-action", begin_cb, self);
  cir_listen (buffer, "insert-text", insert_cb, self);
  cir_listen (buffer, "delete-range", delete_cb, self);
  cir_listen (buffer, "end-user-action", end_cb, self);
  return self;
}
