/* A sentence about the snippet, with buttons that act on it. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define CIR_TYPE_NOTICE (cir_notice_get_type ())
G_DECLARE_FINAL_TYPE (CirNotice, cir_notice, CIR, NOTICE, GtkBox)

typedef enum
{
  CIR_NOTICE_HINT,
  CIR_NOTICE_FINDING,
  CIR_NOTICE_ERROR,
} CirNoticeKind;

/* @sentence: plain text */
CirNotice *cir_notice_new (CirNoticeKind kind, const char *sentence);

/* Puts @title, plain text, above the sentence, and shows that as @markup. */
void cir_notice_set_title (CirNotice *self, const char *title, const char *markup);

/* @target: (nullable): consumed if floating */
void
cir_notice_add_button (CirNotice *self, const char *label, const char *action, GVariant *target);

G_END_DECLS
