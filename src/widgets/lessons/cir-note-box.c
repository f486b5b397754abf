#include "config.h"

#include "widgets/lessons/cir-note-box.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "widgets/lessons/cir-prose.h"

/* A head, or else a note, which is NULL until something is typed. */
typedef struct
{
  CirHead head; /* CIR_N_HEADS for a note */
  CirStepNote *note;
} Slot;

struct _CirNoteBox
{
  GtkBox parent_instance;

  GtkWidget *altered;
  GtkLabel *heading;
  GtkWidget *move_button;
  GtkTextView *text_view;
  GtkTextBuffer *buffer;
  GtkListBox *list;

  CirManuscript *manuscript;
  CirSession *session;
  CirPlayer *player;
  Slot slot;
  guint step; /* at which the slot was chosen */
  gboolean showing;
  gboolean typing;
};

G_DEFINE_FINAL_TYPE (CirNoteBox, cir_note_box, GTK_TYPE_BOX)

static GPtrArray *
get_notes (CirNoteBox *self)
{
  return cir_manuscript_get_notes (self->manuscript);
}

/* The list has what to watch, the notes, and the closing. */
static Slot
get_listed_slot (CirNoteBox *self, guint row)
{
  if (row == 0 || row > get_notes (self)->len)
    return (Slot){ row == 0 ? CIR_HEAD_WATCH : CIR_HEAD_CLOSING, NULL };
  return (Slot){ CIR_N_HEADS, get_notes (self)->pdata[row - 1] };
}

static const char *
get_text (CirNoteBox *self, Slot slot)
{
  if (slot.head != CIR_N_HEADS)
    return cir_manuscript_get_head (self->manuscript, slot.head);
  return slot.note != NULL ? slot.note->text : "";
}

static gboolean
is_lost (Slot slot)
{
  return slot.note != NULL && slot.note->index == 0;
}

static guint
find_step (CirNoteBox *self, const CirStepNote *note)
{
  return cir_steps_find (cir_player_get_steps (self->player), note->index);
}

static char *
dup_heading (CirNoteBox *self, Slot slot)
{
  if (slot.head != CIR_N_HEADS)
    return g_strdup (slot.head == CIR_HEAD_WATCH ? _ ("At the start: what to watch")
                                                 : _ ("At the end: what to remember"));
  if (!cir_manuscript_is_ready (self->manuscript))
    return g_strdup (_ ("Note"));
  if (is_lost (slot))
    return g_strdup (_ ("No longer happens"));
  return g_strdup_printf (_ ("Note at step %u"),
                          slot.note != NULL ? find_step (self, slot.note) : self->step);
}

/* A note that was picked from the list, or is being typed, stays for as long as its step. */
static Slot
choose_slot (CirNoteBox *self, guint step)
{
  gboolean ready = cir_manuscript_is_ready (self->manuscript);
  Slot slot = { CIR_N_HEADS, NULL };

  if (g_ptr_array_find (get_notes (self), self->slot.note, NULL) &&
      (is_lost (self->slot) || (ready && find_step (self, self->slot.note) == step)))
    return self->slot;
  if (step == 0)
    return (Slot){ CIR_HEAD_WATCH, NULL };
  if (ready && step == cir_player_get_last_step (self->player))
    return (Slot){ CIR_HEAD_CLOSING, NULL };

  for (guint i = 0; ready && i < get_notes (self)->len; i++)
    if (!is_lost (get_listed_slot (self, i + 1)) &&
        find_step (self, get_notes (self)->pdata[i]) == step)
      slot = get_listed_slot (self, i + 1);
  return slot;
}

static GtkListBoxRow *
add_row (CirNoteBox *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint i = 0; i < 2; i++)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "single-line-mode", TRUE, "max-width-chars", 1, NULL));
  gtk_list_box_append (self->list, box);
  return GTK_LIST_BOX_ROW (gtk_widget_get_parent (box));
}

static void
show_row (CirNoteBox *self, GtkListBoxRow *row, Slot slot)
{
  GtkWidget *heading = gtk_widget_get_first_child (gtk_list_box_row_get_child (row));
  g_autofree char *words = dup_heading (self, slot);
  const char *text = get_text (self, slot);

  gtk_label_set_text (GTK_LABEL (heading), words);
  gtk_widget_set_css_classes (heading, (const char *[]){ is_lost (slot) ? "lost" : "when", NULL });
  cir_prose_set (GTK_LABEL (gtk_widget_get_next_sibling (heading)),
                 *text != '\0' ? text : _ ("Not written yet"));
  if (slot.head == self->slot.head && slot.note == self->slot.note)
    gtk_list_box_select_row (self->list, row);
}

static void
update_list (CirNoteBox *self)
{
  guint n_rows = get_notes (self)->len + 2;
  GtkListBoxRow *row;

  gtk_list_box_unselect_all (self->list);
  for (guint i = 0; i < n_rows; i++)
    {
      row = gtk_list_box_get_row_at_index (self->list, (int) i);
      show_row (self, row != NULL ? row : add_row (self), get_listed_slot (self, i));
    }
  while ((row = gtk_list_box_get_row_at_index (self->list, (int) n_rows)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
}

static char *
dup_typed (CirNoteBox *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

static void
update (CirNoteBox *self)
{
  gboolean ready = cir_manuscript_is_ready (self->manuscript);
  guint step = cir_player_get_step (self->player);
  gboolean moved = step != self->step;
  g_autofree char *typed = dup_typed (self);
  g_autofree char *heading = NULL;

  if (self->typing)
    return;
  self->step = step;
  self->slot = choose_slot (self, step);

  /* Setting the text also forgets what Undo could bring from another step. */
  self->showing = TRUE;
  if (moved || !g_str_equal (typed, get_text (self, self->slot)))
    gtk_text_buffer_set_text (self->buffer, get_text (self, self->slot), -1);
  self->showing = FALSE;

  heading = dup_heading (self, self->slot);
  gtk_label_set_text (self->heading, heading);
  gtk_text_view_set_editable (self->text_view, ready || self->slot.head != CIR_N_HEADS);
  gtk_widget_set_visible (self->altered, !ready && !cir_session_is_busy (self->session));
  gtk_widget_set_visible (self->move_button, is_lost (self->slot));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "note.move", ready && step > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "note.delete",
                                 *get_text (self, self->slot) != '\0');
  update_list (self);
}

static void
typed_cb (CirNoteBox *self)
{
  g_autofree char *text = dup_typed (self);

  if (self->showing)
    return;

  self->typing = TRUE;
  cir_player_set_playing (self->player, FALSE);
  if (self->slot.head != CIR_N_HEADS)
    cir_manuscript_set_head (self->manuscript, self->slot.head, text);
  else if (self->slot.note != NULL)
    cir_manuscript_set_note (self->manuscript, self->slot.note, text);
  else if (*text != '\0')
    self->slot.note = cir_manuscript_add_note (self->manuscript, text);
  if (*text == '\0')
    self->slot.note = NULL;
  self->typing = FALSE;

  /* Typing over a selection empties the box first, and must not be met with another text. */
  if (*text != '\0')
    update (self);
}

static void
row_activated_cb (CirNoteBox *self, GtkListBoxRow *row)
{
  Slot slot = get_listed_slot (self, (guint) gtk_list_box_row_get_index (row));

  self->slot.note = NULL;
  if (slot.head == CIR_HEAD_WATCH)
    cir_player_restart (self->player);
  else if (slot.head == CIR_HEAD_CLOSING)
    cir_player_go_to_end (self->player);
  else if (!is_lost (slot) && cir_manuscript_is_ready (self->manuscript))
    cir_player_show (self->player, slot.note->index);
  self->slot = slot;
  update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->text_view));
}

static void
move_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CirNoteBox *self = CIR_NOTE_BOX (widget);

  cir_manuscript_move_note (self->manuscript, self->slot.note);
}

/* As an edit, so that it can be undone. */
static void
delete_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CirNoteBox *self = CIR_NOTE_BOX (widget);
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_delete_interactive (self->buffer, &start, &end, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->text_view));
}

static void
run_as_written_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cir_session_set_delays (CIR_NOTE_BOX (widget)->session, NULL);
}

static void
cir_note_box_dispose (GObject *object)
{
  CirNoteBox *self = CIR_NOTE_BOX (object);

  if (self->manuscript != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->player, self);
      g_signal_handlers_disconnect_by_data (self->manuscript, self);
    }
  g_clear_object (&self->manuscript);

  G_OBJECT_CLASS (cir_note_box_parent_class)->dispose (object);
}

static void
cir_note_box_class_init (CirNoteBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_note_box_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/lessons/cir-note-box.ui");
  gtk_widget_class_bind_template_child (widget_class, CirNoteBox, altered);
  gtk_widget_class_bind_template_child (widget_class, CirNoteBox, heading);
  gtk_widget_class_bind_template_child (widget_class, CirNoteBox, move_button);
  gtk_widget_class_bind_template_child (widget_class, CirNoteBox, text_view);
  gtk_widget_class_bind_template_child (widget_class, CirNoteBox, list);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_install_action (widget_class, "note.move", NULL, move_cb);
  gtk_widget_class_install_action (widget_class, "note.delete", NULL, delete_cb);
  gtk_widget_class_install_action (widget_class, "note.run-as-written", NULL, run_as_written_cb);
}

static void
cir_note_box_init (CirNoteBox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->buffer = gtk_text_view_get_buffer (self->text_view);
}

GtkWidget *
cir_note_box_new (CirManuscript *manuscript, CirSession *session)
{
  CirNoteBox *self = g_object_new (CIR_TYPE_NOTE_BOX, NULL);

  self->manuscript = g_object_ref (manuscript);
  self->session = session;
  self->player = cir_session_get_player (session);
  cir_listen (self->buffer, "changed", typed_cb, self);
  cir_listen (self->buffer, "end-user-action", update, self);
  cir_listen (manuscript, "changed", update, self);
  cir_listen (self->player, "notify::step", update, self);
  cir_listen (self->player, "notify::detail", update, self);
  update (self);
  return GTK_WIDGET (self);
}
