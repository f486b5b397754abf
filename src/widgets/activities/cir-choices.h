/* What the activities' views share: buttons that keys and a presenter's remote can choose.
 *
 * A choice is any button with the CSS class `choice`. */
#pragma once

#include <gtk/gtk.h>

#include "activities/predict/cir-question.h"

G_BEGIN_DECLS

/* Returns: a choice that shows @key before @text, and activates @action with @target */
GtkWidget *cir_choice_new (const char *key, const char *text, const char *action, guint target);

/* Makes the nth of @keys activate @view's @action with n, unless a text field takes the key.
 * Returns: (transfer none): the controller that does it */
GtkShortcutController *cir_choices_add_keys (GtkWidget *view, const char *keys, const char *action);

/* Moves the focus @by choices within @view, or to the first if it is on none. */
void cir_choices_move_focus (GtkWidget *view, int by);
void cir_choices_take_focused (GtkWidget *view);

/* Puts the focus on a choice, unless one has it or the learner is typing or in a menu. */
void cir_choices_offer_focus (GtkWidget *view);

/* Returns: a console entry as one short line that is never blank */
char *cir_choices_dup_line (const char *text);

/* Returns: a wrapping label that starts at the left */
GtkWidget *cir_choices_new_label (const char *text, const char *css_class);

/* Shows @label only if @question leaves some of the console out, and makes it say so. */
void cir_choices_tell_if_partial (GtkLabel *label, const CirQuestion *question);

void cir_choices_clear (GtkWidget *container);

G_END_DECLS
